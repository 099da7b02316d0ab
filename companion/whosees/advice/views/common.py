"""Parts that several views share."""

from datetime import datetime
from typing import Literal

from whosees.model.base import View
from whosees.model.items import ItemKind
from whosees.model.records import Site

ExposureLevel = Literal["pending", "not_checked", "nothing", "mild", "serious"]


class TextPiece(View):
    text: str
    highlighted: bool = False


class FactLabel(View):
    """One thing about the user."""

    attribute: str
    value: str
    """With `attribute`, the ids to send back in a verdict or to ask for support. Not for display."""
    dimension: str
    label: str
    """Such as "Long-term illness"."""
    value_label: str
    """Such as "diabetes"."""
    harm: str


class Excerpt(View):
    """An item, cut down to the words around what it reveals."""

    item: str
    kind: ItemKind
    source: str
    """Such as "Your post" or "A post by Sam"."""
    pieces: list[TextPiece]
    created_at: datetime | None
    url: str | None
    audience: str
    """Such as "Public" or "Friends (assumed)"."""


class WishBreach(View):
    sentence: str
    """Such as "Shows your health to 41 people you would not tell"."""
    names: list[str]
    """The first few of them."""
    count: int
    """How many known people should not see it and can."""
    including: str
    """Such as "Ana, Bo and 39 others". Empty when nobody is named."""
    anyone: bool
    """Strangers can see it too."""


class Leak(View):
    fact: FactLabel
    site: Site
    exposure: float
    level: ExposureLevel
    sureness: str
    audience: str
    """The widest group that can learn it."""
    item_count: int
    example: Excerpt | None
    violation: WishBreach | None
