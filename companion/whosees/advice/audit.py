"""One account, held in memory and kept up to date, and everything that can be asked of it."""

from collections.abc import Iterable, Mapping, Sequence

from whosees.advice import drafts, fixes, overview, reports, tree, view_as, violations, what_if
from whosees.advice.context import Context
from whosees.advice.effect.plan import Known, Planner
from whosees.advice.effect.views import SitePlan
from whosees.advice.excerpts import excerpt
from whosees.advice.planner import Plan
from whosees.advice.queries import EVERY_FIX, FIRST_PAGE, FixFilter, Paging, Viewer, WhatIf
from whosees.advice.views import (
    AllAccounts,
    Badge,
    DraftCheck,
    Excerpt,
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
from whosees.model.answers import Verdict, Wish
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import Account, Person, Site
from whosees.score.absences import without_past_absences
from whosees.score.ledger import Fact
from whosees.score.preferences import ScorePreferences


class Audit:
    """Inputs are cheap, and only mark what they touch; outputs catch up. Use it from one thread at a time."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._context = Context(site)
        self._ledger = self._context.board.ledger
        self._plan = Plan(self._context)

    def set_account(self, account: Account) -> None:
        self._context.meet(account, self._context.people)
        self._changed()

    def set_people(self, people: Mapping[str, Person]) -> None:
        self._context.meet(self._context.account, dict(people))
        self._changed()

    def put(self, item: Item, reading: Reading | None) -> None:
        """Adds or replaces an item. With no reading it is waiting to be checked."""
        self._changed(self._ledger.put(item, reading and without_past_absences(item, reading)))

    def remove(self, item_id: str) -> None:
        self._changed(self._ledger.remove(item_id))

    def set_whole(self, findings: Iterable[Finding]) -> None:
        """Replaces the findings of the mechanisms that read the whole presence."""
        self._changed(self._ledger.set_whole(findings))

    def set_wishes(self, wishes: Mapping[str, Wish], never: frozenset[str] = frozenset()) -> None:
        """By topic. A missing topic has not been asked about yet."""
        self._context.wish(dict(wishes), never)
        self._changed()

    def set_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        """All of them, oldest first."""
        self._changed(self._ledger.set_verdicts(verdicts))

    def set_preferences(self, preferences: ScorePreferences) -> None:
        self._context.board.set_preferences(preferences)
        self._changed()

    def set_done(self, step_ids: frozenset[str]) -> None:
        """Takes steps out of the queue. The score moves only when the posts themselves change."""
        self._context.done = step_ids

    def badge(self, item_id: str) -> Badge:
        """An item that is not held yet is pending."""
        return reports.badge(self._context, item_id)

    def report(self, item_id: str) -> ItemReport:
        """Raises BadInput for an item that is not held."""
        return reports.report(self._context, item_id)

    def summary(self) -> ScoreSummary:
        return overview.summary([self._context])

    def tree(self, values_per_attribute: int = 25) -> ScoreTree:
        return tree.tree(self._context, values_per_attribute)

    def support(
        self, attribute: str, value: str, page: Paging = FIRST_PAGE, viewer: Viewer | None = None
    ) -> SupportPage:
        """The data beneath one value, strongest first; with a viewer, only what they can see."""
        return tree.support(self._context, attribute, value, page, viewer)

    def published_scores(self, page: Paging = FIRST_PAGE) -> PublishedScores:
        """The page is of posts, by leakage."""
        return overview.published_scores(self._context, page)

    def violations(self, page: Paging = FIRST_PAGE) -> ViolationPage:
        return violations.violations(self._context, page)

    def view_as(self, viewer: Viewer) -> SeenProfile:
        return view_as.view_as(self._context, viewer)

    def check_draft(self, item: Item, reading: Reading, editable: int | None = None) -> DraftCheck:
        """Keeps nothing of the draft."""
        return drafts.check_draft(self._context, item, reading, editable)

    def fix_plan(self, only: FixFilter = EVERY_FIX, page: Paging = FIRST_PAGE) -> FixPlan:
        return fixes.fix_plan(self._context, self._plan, only, page)

    def site_plan(self, known: Known) -> SitePlan:
        return Planner(self._context, known).plan()

    def troubling_posts(self) -> list[str]:
        return violations.troubling_posts(self._context)

    def excerpt(self, item_id: str) -> Excerpt:
        return excerpt(self._context.board, item_id)

    def what_if(self, changes: WhatIf) -> WhatIfResult:
        """Changes nothing."""
        return what_if.what_if(self._context, self._plan, changes)

    def _changed(self, facts: Iterable[Fact] = ()) -> None:
        self._context.board.refresh(facts)
        self._plan = Plan(self._context)


def combine(audits: Sequence[Audit]) -> AllAccounts:
    """All accounts together. Each fact counts once, where it is most exposed."""
    return overview.all_accounts([audit._context for audit in audits])
