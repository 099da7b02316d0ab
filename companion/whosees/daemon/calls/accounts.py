"""Calls about all that the companion holds."""

from collections import Counter
from typing import Literal

from whosees.advice.audit import combine
from whosees.advice.sites import SITES
from whosees.advice.views import AllAccounts
from whosees.daemon.calls.base import AccountCall, Call, Caller, Done
from whosees.daemon.live_account import LiveAccount
from whosees.model.base import View
from whosees.model.jobs import JobKind
from whosees.model.records import AccountKey


class JobView(View):
    kind: JobKind
    done: int
    total: int | None
    finished: bool


class AccountView(View):
    key: AccountKey
    site_label: str
    name: str
    handle: str
    url: str | None
    has_api: bool
    """Its circles can be mapped, and its history read, at the press of a button."""
    exports_only: bool
    jobs: list[JobView]


class Home(View):
    accounts: list[AccountView]
    together: AllAccounts | None
    """None until an account has been read."""


class GetHome(Call):
    type: Literal["home"]

    async def run(self, caller: Caller) -> Home:
        accounts = await caller.companion.accounts()
        together = combine([account.audit for account in accounts]) if accounts else None
        return Home(accounts=list(map(_view, accounts)), together=together)


class Collected(View):
    posts: int
    others_posts: int
    """Those that mention or answer the user."""
    fields: int
    likes: int
    people: int
    connections: int
    hidden_lists: int
    answers: int


class GetCollected(AccountCall):
    type: Literal["collected"]

    async def run(self, caller: Caller) -> Collected:
        account = await self.live(caller)
        kinds = Counter(item.kind for item in account.items.items.values())
        people = account.stored.people.current()
        return Collected(
            posts=kinds["post"] + kinds["comment"],
            others_posts=kinds["incidental"],
            fields=kinds["field"],
            likes=kinds["like"],
            people=len(people),
            connections=len(account.stored.people.edges()),
            hidden_lists=sum(person.connections == "hidden" for person in people.values()),
            answers=account.stored.answer_count(),
        )


class Exported(View):
    document: str
    """JSON, not encrypted."""


class Export(Call):
    type: Literal["export"]
    account: AccountKey | None = None

    async def run(self, caller: Caller) -> Exported:
        return Exported(document=caller.companion.store.export(self.account))


class Erase(Call):
    type: Literal["erase"]
    account: AccountKey | None
    """None erases every account."""

    async def run(self, caller: Caller) -> Done:
        await caller.companion.erase(self.account)
        return Done()


def _view(account: LiveAccount) -> AccountView:
    profile, site = account.profile, SITES[account.key.site].label
    return AccountView(
        key=account.key,
        site_label=site,
        name=profile.name if profile else f"Your {site} account",
        handle=profile.handle if profile else "",
        url=profile.url if profile else None,
        has_api=bool(SITES[account.key.site].actions),
        exports_only=SITES[account.key.site].exports_only,
        jobs=[
            JobView(kind=job.kind, done=job.done, total=job.total, finished=job.bookmark is None)
            for job in account.stored.jobs()
        ],
    )
