"""Many exposures as one: the gravest leads, and every other adds a little.

Exposures turn into loads, which add up. A lone exposure comes back unchanged, and the high power keeps
a crowd of mild facts from passing for a grave one.
"""

import math
from collections.abc import Iterable

SERIOUS = 0.65
"""Sensitivity times visibility from which one fact is serious."""
SERIOUS_TOGETHER = 0.8
"""The exposure from which many lesser facts are serious together."""

_POWER = 4
# Keeps one certain, grave fact from drowning out all the others.
_CEILING = 0.99


def load_of(exposure: float) -> float:
    return math.log1p(-min(exposure, _CEILING)) ** _POWER


def attribute_load(exposures: Iterable[float]) -> float:
    """A hundredth hobby tells less than the first, so each value is divided by its rank."""
    return sum(load_of(exposure) / rank for rank, exposure in enumerate(sorted(exposures, reverse=True), 1))


def exposure_of(load: float) -> float:
    return -math.expm1(-math.pow(load, 1 / _POWER))


def is_serious(severity: float) -> bool:
    # Shares of visibility are sums of fractions, so one that is on the line may fall a hair short.
    return severity >= SERIOUS - 1e-9
