"""The paper's tree and the other published scores."""

from datetime import datetime

from whosees.advice.views.common import Excerpt, ExposureLevel, FactLabel
from whosees.model.base import View
from whosees.score.preferences import ScorePreferences


class PaperScores(View):
    """As the PScore paper defines them."""

    privacy_score: float
    visibility: float
    visibility_label: str
    control: float


class ValueNode(View):
    fact: FactLabel
    exposure: float
    level: ExposureLevel
    paper: PaperScores
    confidence: float
    """The paper's: exclusive values sum to 1, and one that lost equation 4 has 0."""
    sureness: str
    sensitivity: float
    sensitivity_is_set: bool
    """The user set it at this very node."""
    actual_audience: int
    """A rough count of who did see it."""
    declared: bool
    support: int
    last_seen: datetime | None
    note: str | None
    accepted: bool
    """The user is fine sharing it."""


class AttributeNode(View):
    id: str
    label: str
    exposure: float
    level: ExposureLevel
    paper: PaperScores
    sensitivity: float
    sensitivity_is_set: bool
    default_sensitivity: float
    reason: str
    values: list[ValueNode]
    more_values: int
    dismissed: list[FactLabel]
    """Values that the user called wrong everywhere, so that this can be taken back."""


class DimensionNode(View):
    id: str
    label: str
    harm: str
    exposure: float
    level: ExposureLevel
    paper: PaperScores
    sensitivity: float
    """The user's setting, or else the mean of its attributes."""
    sensitivity_is_set: bool
    attributes: list[AttributeNode]


class ScoreTree(View):
    exposure: float
    level: ExposureLevel
    paper: PaperScores
    dimensions: list[DimensionNode]
    preferences: ScorePreferences


class SupportRow(View):
    excerpt: Excerpt | None
    """None when it rests on the friend list alone."""
    mechanism: str
    """In words, such as "Your own words"."""
    confidence: float
    sureness: str
    data_kind: str
    """Schneier's: service, disclosed, entrusted, incidental, behavioural or derived."""
    together_with: list[Excerpt]
    """The first few further items that the inference needs."""
    accepted: bool


class SupportPage(View):
    fact: FactLabel
    rows: list[SupportRow]
    total: int


class PostLeakage(View):
    excerpt: Excerpt
    leakage: float
    """This post's share of the sensitivity of all posts."""


class PublishedScores(View):
    privacy_score: float
    """Liu and Terzi: sensitivity times visibility, summed over what the profile declares."""
    privacy_quotient: float
    """The same sum, with what posts state."""
    maximum: float
    """The most that either sum can be."""
    privacy_index: float
    """The share of what the site holds that is public, by sensitivity."""
    leakage: list[PostLeakage]
    leaking_posts: int
