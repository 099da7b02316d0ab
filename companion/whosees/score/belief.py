"""How sure each viewer can be of one fact, given the evidence that they can see."""

import heapq
import math
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from whosees.model.findings import confidence_of, evidence_of
from whosees.score.ledger import Shelf, Shelves
from whosees.score.viewers import Viewers

# Clues are not independent: the same habit shows again and again. So only the strongest few count,
# each for less than the one before, and together they must reach a floor.
CLUES_COUNTED = 5
_CLUE_FLOOR = evidence_of(0.3)
_CLUE_WEIGHTS = [1 / rank for rank in range(1, CLUES_COUNTED + 1)]
_CERTAIN = evidence_of(0.999)
LIKELY = 0.5


class Tally(NamedTuple):
    shelf: Shelf
    said: float
    """Evidence from what was declared or stated."""
    clues: list[float]
    """The strongest, in order."""


class Spread(NamedTuple):
    """How far a fact has got. The groups are masks of viewers, each within the next."""

    reach: float
    """Each viewer's confidence, weighted by their share of visibility."""
    confidence: float
    """Of a viewer who sees everything."""
    told: int
    knowing: int
    """Told, or able to make a likely guess."""
    suspecting: int


def tally(shelves: Shelves) -> list[Tally]:
    """Empty when not even a viewer who sees everything would get anywhere, as with most clues."""
    tallies = [
        Tally(shelf, 0, heapq.nlargest(CLUES_COUNTED, pieces.values()))
        if shelf.strength == "clue"
        else Tally(shelf, math.fsum(pieces.values()), [])
        for shelf, pieces in shelves.items()
        if shelf.ruling != "wrong"
    ]
    return tallies if confidence(*pooled(tallies)) else []


def confidence(said: float, clues: Sequence[float]) -> float:
    """The clues come strongest first."""
    guessed = sum(map(mul, clues, _CLUE_WEIGHTS))
    return confidence_of(min(said + guessed if guessed >= _CLUE_FLOOR else said, _CERTAIN))


def pooled(tallies: Sequence[Tally]) -> tuple[float, list[float]]:
    if len(tallies) == 1:
        return tallies[0].said, tallies[0].clues
    said, clues = 0.0, []
    for one in tallies:
        said += one.said
        clues += one.clues
    clues.sort(reverse=True)
    return said, clues[:CLUES_COUNTED]


def _groups(by_audience: dict[int, list[Tally]]) -> list[tuple[int, float, list[float]]]:
    """Viewers who see the same evidence, so that the work follows audiences and not people.

    Wide audiences hold the highest bit, so they go first. What a narrow one adds is then often nothing,
    and splits no group.
    """
    groups: list[tuple[int, float, list[float]]] = []
    reached = 0
    for audience in sorted(by_audience, reverse=True):
        more_said, more_clues = pooled(by_audience[audience])
        for index in range(len(groups)):
            members, said, clues = groups[index]
            if said >= _CERTAIN or not (inside := members & audience):
                continue
            better = clues
            if more_clues and (len(clues) < CLUES_COUNTED or more_clues[0] > clues[-1]):
                better = sorted(clues + more_clues, reverse=True)[:CLUES_COUNTED]
            elif not more_said:
                continue
            groups[index] = (inside, said + more_said, better)
            if inside != members:
                groups.append((members ^ inside, said, clues))
        if fresh := audience & ~reached:
            groups.append((fresh, more_said, more_clues))
            reached |= fresh
    return groups


def spread(tallies: Sequence[Tally], viewers: Viewers, distrust_assumed: bool) -> Spread:
    by_audience: dict[int, list[Tally]] = {}
    for one in tallies:
        by_audience.setdefault(viewers.seeing(one.shelf.channels, distrust_assumed), []).append(one)
    reach = surest = 0.0
    told = knowing = suspecting = 0
    for members, said, clues in _groups(by_audience):
        if sure := confidence(said, clues):
            reach += sure * viewers.visibility(members)
            if sure > surest:
                surest = sure
            suspecting |= members
            if said:
                told |= members
            if said or sure >= LIKELY:
                knowing |= members
    return Spread(min(reach, 1), surest, told, knowing, suspecting)
