"""What inference concludes, and how evidence adds up."""

import math
from dataclasses import dataclass
from typing import Literal

Strength = Literal["declared", "stated", "clue"]

# Keeps the evidence of a certain finding finite, so that sums can be taken apart again.
_MOST_CONFIDENT = 1 - 1e-6


@dataclass(frozen=True, slots=True)
class Finding:
    """One piece of evidence that the user has `value` for `attribute`."""

    attribute: str
    value: str
    confidence: float
    """Above 0, at most 1, and never normalised against other values."""
    item: str | None
    """The item that shows it. None when it rests on the friend list alone."""
    start: int = 0
    end: int = 0
    """The words that show it, in code points of the item's text. Empty when no words do."""
    mechanism: str = ""
    strength: Strength = "stated"
    """A clue is too weak to show on a badge, and counts only as it adds up with others."""
    also_needs: tuple[str, ...] = ()
    """Further items that a viewer must see, all of them, to reach this finding."""


@dataclass(frozen=True, slots=True)
class Reading:
    """The result of checking one item."""

    findings: tuple[Finding, ...]
    readable: bool = True
    """False for a language that we cannot read. Identifiers and secrets are found even then."""


def evidence_of(confidence: float) -> float:
    """Evidence is non-negative and adds up across independent items."""
    return -math.log1p(-min(confidence, _MOST_CONFIDENT))


def confidence_of(evidence: float) -> float:
    return -math.expm1(-evidence)
