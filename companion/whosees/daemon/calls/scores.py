"""Calls about exposure and how to lower it."""

from typing import Literal

from whosees.advice.queries import EVERY_FIX, FIRST_PAGE, FixFilter, Paging, Viewer, WhatIf
from whosees.advice.views import (
    FixPlan,
    ItemReport,
    PublishedScores,
    ScoreSummary,
    ScoreTree,
    SeenProfile,
    SupportPage,
    ViolationPage,
    WhatIfResult,
)
from whosees.daemon.calls.base import AccountCall, Caller
from whosees.daemon.live_account import DailyScore
from whosees.model.base import View
from whosees.model.records import Id, Label


class GetSummary(AccountCall):
    type: Literal["summary"]

    async def run(self, caller: Caller) -> ScoreSummary:
        return (await self.live(caller)).audit.summary()


class GetTree(AccountCall):
    type: Literal["tree"]

    async def run(self, caller: Caller) -> ScoreTree:
        return (await self.live(caller)).audit.tree()


class GetSupport(AccountCall):
    type: Literal["support"]
    attribute: Id
    value: Label
    page: Paging = FIRST_PAGE
    viewer: Viewer | None = None

    async def run(self, caller: Caller) -> SupportPage:
        return (await self.live(caller)).audit.support(self.attribute, self.value, self.page, self.viewer)


class GetItemReport(AccountCall):
    type: Literal["item_report"]
    item: Id

    async def run(self, caller: Caller) -> ItemReport:
        return (await self.live(caller)).audit.report(self.item)


class GetPublishedScores(AccountCall):
    type: Literal["published_scores"]
    page: Paging = FIRST_PAGE

    async def run(self, caller: Caller) -> PublishedScores:
        return (await self.live(caller)).audit.published_scores(self.page)


class GetViolations(AccountCall):
    type: Literal["violations"]
    page: Paging = FIRST_PAGE

    async def run(self, caller: Caller) -> ViolationPage:
        return (await self.live(caller)).audit.violations(self.page)


class ViewAs(AccountCall):
    type: Literal["view_as"]
    viewer: Viewer

    async def run(self, caller: Caller) -> SeenProfile:
        return (await self.live(caller)).audit.view_as(self.viewer)


class GetFixPlan(AccountCall):
    type: Literal["fix_plan"]
    only: FixFilter = EVERY_FIX
    page: Paging = FIRST_PAGE

    async def run(self, caller: Caller) -> FixPlan:
        return (await self.live(caller)).audit.fix_plan(self.only, self.page)


class TryChanges(AccountCall):
    type: Literal["what_if"]
    changes: WhatIf

    async def run(self, caller: Caller) -> WhatIfResult:
        return (await self.live(caller)).audit.what_if(self.changes)


class ScoreHistory(View):
    days: list[DailyScore]
    """The last score of each day on which it was worked out, oldest first."""


class GetHistory(AccountCall):
    type: Literal["history"]

    async def run(self, caller: Caller) -> ScoreHistory:
        return ScoreHistory(days=(await self.live(caller)).history())
