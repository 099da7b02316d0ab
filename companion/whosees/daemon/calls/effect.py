"""Calls about making the settings take effect on the site."""

from typing import Annotated, Literal

from pydantic import Field

from whosees.advice.effect.export import settings_csv, settings_json
from whosees.advice.effect.plan import Known
from whosees.advice.effect.ticking import EditorRow, rows_to_tick
from whosees.advice.effect.views import PlannedList, PostCopy, RowsToTick, SitePlan
from whosees.advice.queries import FIRST_PAGE, Paging
from whosees.daemon.calls.accounts import Exported
from whosees.daemon.calls.base import AccountCall, Caller
from whosees.daemon.live_account import LiveAccount
from whosees.model.base import View
from whosees.model.errors import BadInput
from whosees.model.records import Label
from whosees.wizard.policy import Policy


class GetSitePlan(AccountCall):
    type: Literal["site_plan"]

    async def run(self, caller: Caller) -> SitePlan:
        return await _plan(await self.live(caller))


class ListPlan(View):
    lists: list[PlannedList]


class GetListPlan(AccountCall):
    type: Literal["list_plan"]

    async def run(self, caller: Caller) -> ListPlan:
        return ListPlan(lists=(await _plan(await self.live(caller))).lists)


class GetRowsToTick(AccountCall):
    type: Literal["rows_to_tick"]
    name: Label
    rows: Annotated[tuple[EditorRow, ...], Field(max_length=500)]

    async def run(self, caller: Caller) -> RowsToTick:
        account = await self.live(caller)
        planned = next((one for one in (await _plan(account)).lists if one.name == self.name), None)
        if planned is None:
            raise BadInput("That list is not one of those that WhoSees planned.")
        members = {person.id for person in planned.members}
        return rows_to_tick(self.rows, members, account.stored.people.as_on_site().values())


class PostCopies(View):
    posts: list[PostCopy]
    total: int


class GetPostsToDelete(AccountCall):
    """The user's own posts that are serious or break a wish, worst first."""

    type: Literal["posts_to_delete"]
    page: Paging = FIRST_PAGE

    async def run(self, caller: Caller) -> PostCopies:
        account = await self.live(caller)
        site_ids = account.stored.items.site_ids()
        items = [id for id in account.audit.troubling_posts() if id in site_ids]
        copies = [
            PostCopy(excerpt=account.audit.excerpt(id), id=site_ids[id], text=account.items.items[id].text)
            for id in self.page.of(items)
        ]
        return PostCopies(posts=copies, total=len(items))


class ExportSettings(AccountCall):
    type: Literal["export_settings"]
    format: Literal["csv", "json"]

    async def run(self, caller: Caller) -> Exported:
        account = await self.live(caller)
        write = settings_csv if self.format == "csv" else settings_json
        return Exported(
            document=write(await account.wizard.ask(Policy.wishes), account.stored.people.current())
        )


async def _plan(account: LiveAccount) -> SitePlan:
    unsure = await account.wizard.ask(
        lambda policy: {topic: policy.topic_view(topic).unsure for topic in policy.wishes()}
    )
    return account.audit.site_plan(Known(account.stored.people.as_on_site(), account.stored.lists(), unsure))
