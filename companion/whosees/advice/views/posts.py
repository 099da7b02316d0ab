"""Views of one post, published or not."""

from datetime import datetime
from typing import Literal

from whosees.advice.views.common import ExposureLevel, FactLabel, TextPiece, WishBreach
from whosees.model.base import View
from whosees.model.records import Audience


class Badge(View):
    level: ExposureLevel
    breaks_wish: bool
    label: str


class ReportFinding(View):
    fact: FactLabel
    level: ExposureLevel
    words: list[str]
    """The words that reveal it."""
    sureness: str
    violation: WishBreach | None
    verdict: Literal["wrong", "fine"] | None
    verdict_everywhere: bool
    """The verdict was given for every item, so it is taken back with no item."""


class ItemReport(View):
    item: str
    badge: Badge
    pieces: list[TextPiece]
    findings: list[ReportFinding]
    """Worst first. Those with a verdict stay, last, so that it can be taken back."""
    audience: str
    """A sentence on who can see it."""
    notes: list[str]
    created_at: datetime | None
    url: str | None


class DraftFinding(ReportFinding):
    is_new: bool
    """Someone would learn it who could not before."""
    adds: str
    """A sentence on what it adds to what is already out."""


class AudienceOffer(View):
    audience: Audience
    label: str
    """The site's own name for it."""
    sentence: str
    leave_out: list[str]
    """Names to exclude, on a site that allows it."""


class DraftCheck(View):
    badge: Badge
    pieces: list[TextPiece]
    findings: list[DraftFinding]
    audience: str
    notes: list[str]
    exposure_before: float
    exposure_after: float
    better_audience: AudienceOffer | None
    vaguer_text: str | None
    """The whole draft, reworded."""
