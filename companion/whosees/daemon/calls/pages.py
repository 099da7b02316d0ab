"""Calls about what is on a site's page."""

from typing import Annotated, Literal

from pydantic import Field

from whosees.advice.views import Badge, DraftCheck, ItemReport
from whosees.daemon.calls.base import AccountCall, Caller
from whosees.daemon.live_account import LiveAccount
from whosees.inference.engine import refuse_overlong
from whosees.model.base import View
from whosees.model.errors import BadInput
from whosees.model.items import Item
from whosees.model.jobs import JobKind
from whosees.model.records import Audience, Id

NOT_READ = "WhoSees has not read this post. Reloading the page usually helps."


class BadgeList(View):
    badges: list[Badge]
    """In the order asked for."""


class GetBadges(AccountCall):
    type: Literal["badges"]
    posts: Annotated[list[Id], Field(max_length=10_000)]
    """The site's ids."""

    async def run(self, caller: Caller) -> BadgeList:
        account = await self.live(caller)
        return BadgeList(badges=[_badge(account, post) for post in self.posts])


class GetPostReport(AccountCall):
    type: Literal["post_report"]
    post: Id

    async def run(self, caller: Caller) -> ItemReport:
        account = await self.live(caller)
        id = _held(account, self.post)
        if id is None:
            raise BadInput(NOT_READ)
        return account.audit.report(id)


class CheckDraft(AccountCall):
    type: Literal["check_draft"]
    text: str
    audience: Audience
    extras: str = ""
    """Words outside the composer's main box, such as a content warning."""
    is_comment: bool = False

    async def run(self, caller: Caller) -> DraftCheck:
        text = f"{self.text}\n{self.extras}" if self.extras else self.text
        refuse_overlong([text])
        account = await self.live(caller)
        audience = account.items.groups.resolve(account.stored.people.known_in(self.audience))
        draft = Item("draft", text, "comment" if self.is_comment else "post", audience)
        [reading] = await caller.companion.reader.read([draft], account.items.subject)
        return account.audit.check_draft(draft, reading, len(self.text))


class Bookmark(View):
    bookmark: str | None


class GetBookmark(AccountCall):
    type: Literal["bookmark"]
    job: JobKind

    async def run(self, caller: Caller) -> Bookmark:
        jobs = (await self.live(caller)).stored.jobs()
        return Bookmark(bookmark=next((job.bookmark for job in jobs if job.kind is self.job), None))


def _held(account: LiveAccount, post: str) -> str | None:
    id = account.stored.items.post_id(post)
    return id if id in account.items.items else None


def _badge(account: LiveAccount, post: str) -> Badge:
    id = _held(account, post)
    if id is None:
        return Badge(level="not_checked", breaks_wish=False, label=NOT_READ)
    account.items.hurry(id)
    return account.audit.badge(id)
