"""Views of a whole account."""

from whosees.advice.views.common import Excerpt, ExposureLevel, FactLabel, Leak, WishBreach
from whosees.model.base import View
from whosees.model.records import Site


class DimensionScore(View):
    id: str
    label: str
    exposure: float
    level: ExposureLevel
    facts: int


class Coverage(View):
    posts: int
    """The user's own posts and comments that WhoSees holds."""
    posts_on_site: int | None
    pending: int
    unreadable: int
    pictures: int
    unknown_audience: int
    assumed_audience: int
    people: int
    sentence: str
    notes: list[str]


class ScoreSummary(View):
    exposure: float
    """From 0 to 1. Lower is better."""
    level: ExposureLevel
    verdict: str
    """A few words, such as "Low exposure"."""
    explanation: str
    dimensions: list[DimensionScore]
    worst: list[Leak]
    violations: int
    """How many facts reach someone who should not know them."""
    coverage: Coverage


class AccountScore(View):
    site: Site
    site_label: str
    name: str
    exposure: float
    level: ExposureLevel
    privacy_quotient: float


class AllAccounts(View):
    summary: ScoreSummary
    accounts: list[AccountScore]
    """In the order given."""
    total_privacy_score: float
    """The paper's total across networks: sensitivity times visibility, summed over every account."""


class Violation(View):
    fact: FactLabel
    level: ExposureLevel
    sureness: str
    breach: WishBreach
    items: list[Excerpt]
    """The first few that show it to the wrong people."""
    item_count: int


class ViolationPage(View):
    violations: list[Violation]
    total: int
    sentence: str
    unasked_topics: list[str]
    """Labels of topics that have findings but no answers yet."""


class SeenFact(View):
    fact: FactLabel
    confidence: float
    sureness: str
    unwanted: bool
    """The user would not tell this viewer."""


class SeenSection(View):
    dimension: str
    label: str
    facts: list[SeenFact]
    more: int
    """Further facts that are not listed."""


class SeenProfile(View):
    """What one viewer could put together."""

    viewer: str
    sentence: str
    exposure: float
    visible_items: int
    total_items: int
    sections: list[SeenSection]
    notes: list[str]
