"""Guesses a time zone from the hours at which the user posts."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding

# A rough day of posting, by local hour from midnight: quiet before dawn, busiest in the evening.
_DAY = np.array([30, 18, 10, 6, 5, 7, 15, 29, 41, 48, 51, 53, 56, 55, 53, 53, 54, 56, 58, 61, 64, 65, 59, 45])
_OFFSETS = np.arange(-11, 13)
_LOG_CHANCES = np.array([np.roll(np.log(_DAY / _DAY.sum()), -offset) for offset in _OFFSETS])
_FEWEST_SITTINGS = 24
_LATEST_SITTINGS = 1_000
_FEWEST_HOURS = 8
# Larks and owls keep other zones' hours, so no number of posts makes this more than an even bet.
_MOST_CONFIDENT = 0.5
_SUPPORTING_POSTS = 12


class _Sitting(NamedTuple):
    """One clock hour with a post in it. A thread of twenty posts says no more than one."""

    hour: datetime
    item: str


class PostingHours:
    per_item = False

    def infer(self, presence: Presence) -> Iterator[Finding]:
        everyone, strangers = {}, {}
        for item in presence.items:
            if item.kind in ("post", "comment") and item.created_at and item.audience.scope != "only_me":
                hour = item.created_at.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
                everyone[hour] = item.id
                if item.audience.scope in ("public", "unknown"):
                    strangers[hour] = item.id
        # Where public posts are enough, they are the support, so that the guess counts against strangers too.
        for hours in (strangers, everyone):
            if finding := _zone([_Sitting(*pair) for pair in sorted(hours.items())[-_LATEST_SITTINGS:]]):
                yield finding
                return


def _zone(sittings: Sequence[_Sitting]) -> Finding | None:
    counts = np.bincount([sitting.hour.hour for sitting in sittings], minlength=24)
    if len(sittings) < _FEWEST_SITTINGS or np.count_nonzero(counts) < _FEWEST_HOURS:
        return None
    fits = _LOG_CHANCES @ counts
    best = int(fits.argmax())
    # Posts spread round the clock, as a scheduler's are, fit no one's day.
    if fits[best] < len(sittings) * np.log(1 / 24) + 2:
        return None
    chances = np.exp(fits - fits[best])
    within_an_hour = chances.take(range(best - 1, best + 2), mode="wrap").sum() / chances.sum()
    by_hour = sorted(sittings, key=lambda sitting: sitting.hour.hour)
    first, *rest = (by_hour[i].item for i in np.linspace(0, len(by_hour) - 1, _SUPPORTING_POSTS, dtype=int))
    value = f"around UTC{_OFFSETS[best]:+d}".removesuffix("+0")
    confidence = _MOST_CONFIDENT * float(within_an_hour)
    return Finding("time_zone", value, confidence, first, strength="clue", also_needs=tuple(rest))
