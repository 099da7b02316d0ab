"""How sure each viewer can be of one fact, given the evidence that they can see."""

import heapq
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whosees.model.findings import confidence_of, evidence_of
from whosees.score.ledger import Shelf, Shelves
from whosees.score.viewers import Viewers

# Clues are not independent: the same habit shows again and again. So only the strongest few count,
# each for less than the one before, and together they must reach a floor.
CLUES_COUNTED = 5
_CLUE_FLOOR = evidence_of(0.3)
LIKELY = 0.5


class Tally(NamedTuple):
    shelf: Shelf
    said: float
    """Evidence from what was declared or stated."""
    clues: list[float]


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
    return [
        Tally(shelf, 0, heapq.nlargest(CLUES_COUNTED, pieces.values()))
        if shelf.strength == "clue"
        else Tally(shelf, math.fsum(pieces.values()), [])
        for shelf, pieces in shelves.items()
        if shelf.ruling != "wrong"
    ]


def confidence(said: float, clues: Sequence[float]) -> float:
    if clues:
        strongest = sorted(clues, reverse=True)[:CLUES_COUNTED]
        guessed = sum(clue / rank for rank, clue in enumerate(strongest, 1))
        if guessed >= _CLUE_FLOOR:
            said += guessed
    return confidence_of(said)


def pooled(tallies: Iterable[Tally]) -> tuple[float, list[float]]:
    said, clues = 0.0, []
    for one in tallies:
        said += one.said
        clues += one.clues
    return said, clues


def spread(tallies: Sequence[Tally], viewers: Viewers, distrust_assumed: bool) -> Spread:
    by_audience: dict[int, list[Tally]] = {}
    for one in tallies:
        by_audience.setdefault(viewers.seeing(one.shelf.channels, distrust_assumed), []).append(one)

    # Viewers who see the same evidence form one group, so the work follows audiences, not people.
    groups: list[tuple[int, float, list[float]]] = []
    reached = 0
    for audience, seen in by_audience.items():
        more_said, more_clues = pooled(seen)
        for index in range(len(groups)):
            members, said, clues = groups[index]
            if inside := members & audience:
                groups[index] = (inside, said + more_said, clues + more_clues if more_clues else clues)
                if inside != members:
                    groups.append((members ^ inside, said, clues))
        if fresh := audience & ~reached:
            groups.append((fresh, more_said, more_clues))
            reached |= fresh

    reach = surest = 0.0
    told = knowing = suspecting = 0
    for members, said, clues in groups:
        if sure := confidence(said, clues):
            reach += sure * viewers.visibility(members)
            surest = max(surest, sure)
            suspecting |= members
            if said:
                told |= members
            if said or sure >= LIKELY:
                knowing |= members
    return Spread(min(reach, 1), surest, told, knowing, suspecting)
