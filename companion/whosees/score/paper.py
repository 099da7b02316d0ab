"""Section IV of Petkos, Papadopoulos and Kompatsiaris, "PScore" (2015), with the paper's own arithmetic."""

import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from whosees.model.findings import Strength, confidence_of
from whosees.model.items import Item, ItemKind
from whosees.model.taxonomy import ATTRIBUTES
from whosees.score import belief
from whosees.score.headline import is_serious
from whosees.score.ledger import Ledger, Needs, Shelves
from whosees.score.preferences import ScorePreferences
from whosees.score.viewers import OPERATOR, OUTSIDERS, Viewers

DATA_KINDS: dict[ItemKind, str] = {
    "field": "service",
    "post": "disclosed",
    "comment": "entrusted",
    "incidental": "incidental",
    "like": "behavioural",
    "photo": "behavioural",
}
"""Schneier's taxonomy. What rests on no item is derived."""

DATED = frozenset({"home_location", "work_location", "occupation"})
"""People move and change jobs without correcting their profile."""

# The paper leaves the actual audience open. These are rules of thumb, not measurements.
_READERS_PER_REACTION = 10
_SHARE_OF_FRIENDS_READING = 0.3


class Scores(NamedTuple):
    """What every level of the tree has."""

    privacy: float = 0
    visibility: float = 0
    widest: int = OPERATOR
    """The viewers that the visibility label names."""
    control: float = 1


class Source(NamedTuple):
    confidence: float
    needs: Needs


@dataclass(frozen=True, slots=True)
class Support:
    """What the data says of one value, before values are weighed against each other."""

    strength: Strength
    best: Source
    said: dict[Needs, float]
    items: int
    control: float
    last_seen: datetime | None


@dataclass(frozen=True, slots=True)
class ValueScores:
    scores: Scores
    confidence: float
    actual_audience: int
    support: Support


def most_telling(sources: Sequence[Mapping[str, float]], sensitivity: Callable[[str], float]) -> int:
    """Equation 4: which source has the greatest sum of sensitivity times confidence."""

    def worth(index: int) -> float:
        source = sources[index]
        return sum(sensitivity(value) * sure for value, sure in source.items()) / max(sum(source.values()), 1)

    return max(range(len(sources)), key=worth)


def control(kinds: Sequence[ItemKind]) -> float:
    """Equation 5."""
    return 1 - (kinds.count("comment") + kinds.count("incidental")) / len(kinds) if kinds else 1


def upward(below: Sequence[Scores], viewers: Viewers) -> Scores:
    """The mean of the scores, the widest label and the least control."""
    if not below:
        return Scores()
    return Scores(
        fmean(one.privacy for one in below),
        fmean(one.visibility for one in below),
        max({one.widest for one in below}, key=viewers.visibility),
        min(one.control for one in below),
    )


def score_values(
    attribute: str, values: Iterable[str], ledger: Ledger, viewers: Viewers, preferences: ScorePreferences
) -> dict[str, ValueScores]:
    supports = {
        value: support
        for value in sorted(values)
        if (support := _support(ledger.shelves[attribute, value], ledger))
    }
    sensitivities = {value: preferences.sensitivity(attribute, value) for value in supports}
    believed = _believe(attribute, supports, sensitivities)
    scored = {}
    for value, support in supports.items():
        confidence, needs = believed.get(value, Source(0, support.best.needs))
        seeing = viewers.seeing(ledger.channels_of(needs), is_serious(sensitivities[value]))
        visibility = viewers.visibility(seeing)
        accepted = ledger.ruling((attribute, value), needs[0] if needs else None) == "fine"
        privacy = 0 if accepted else preferences.privacy_score(sensitivities[value], visibility, confidence)
        readers = min((_readers(ledger.items[id], seeing, viewers) for id in needs), default=0)
        scores = Scores(privacy, visibility, seeing, support.control)
        scored[value] = ValueScores(scores, confidence, readers, support)
    return scored


def _readers(item: Item, seeing: int, viewers: Viewers) -> int:
    people = viewers.headcount(seeing)
    readers = round(_SHARE_OF_FRIENDS_READING * people) + _READERS_PER_REACTION * (item.reactions or 0)
    return readers if seeing & OUTSIDERS else min(readers, people)


def _support(shelves: Shelves, ledger: Ledger) -> Support | None:
    pieces: dict[Strength, dict[Needs, float]] = {"declared": {}, "stated": {}, "clue": {}}
    for shelf, on_shelf in shelves.items():
        if shelf.ruling != "wrong":
            pieces[shelf.strength] |= on_shelf
    declared, stated, clues = pieces.values()
    said = stated | declared
    strength: Strength = "declared" if declared else "stated" if stated else "clue"
    if declared:
        best = Source(1, max(declared, key=lambda needs: (declared[needs], needs)))
    elif stated:
        evidence, needs = max(zip(stated.values(), stated, strict=True))
        best = Source(confidence_of(evidence), needs)
    else:
        strongest = heapq.nlargest(belief.CLUES_COUNTED, zip(clues.values(), clues, strict=True))
        sure = belief.confidence(0, [evidence for evidence, _ in strongest])
        if not sure:
            return None
        best = Source(sure, tuple(chain.from_iterable(needs for _, needs in strongest)))
    # Clues count as support only where they carry the guess.
    items = [ledger.items[id] for id in set(chain.from_iterable(said) if said else best.needs)]
    last_seen = max((item.created_at for item in items if item.created_at), default=None)
    return Support(strength, best, said, len(items), control([item.kind for item in items]), last_seen)


def _believe(
    attribute: str, supports: Mapping[str, Support], sensitivities: Mapping[str, float]
) -> dict[str, Source]:
    if not supports or not ATTRIBUTES[attribute].exclusive:
        return {value: support.best for value, support in supports.items()}
    if declared := {value: one.best for value, one in supports.items() if one.strength == "declared"}:
        chosen = declared | (_newer_than(declared, supports) if attribute in DATED else {})
    elif any(support.said for support in supports.values()):
        sources: dict[Needs, dict[str, float]] = {}
        for value, support in supports.items():
            for needs, evidence in support.said.items():
                sources.setdefault(needs, {})[value] = confidence_of(evidence)
        order = sorted(sources)
        winner = order[most_telling([sources[needs] for needs in order], sensitivities.__getitem__)]
        chosen = {value: Source(sure, winner) for value, sure in sources[winner].items()}
    else:
        chosen = {value: support.best for value, support in supports.items()}
    total = sum(source.confidence for source in chosen.values())
    return {value: Source(source.confidence / total, source.needs) for value, source in chosen.items()}


def _newer_than(declared: Mapping[str, Source], supports: Mapping[str, Support]) -> dict[str, Source]:
    """The value stated last, unless it is a declared one."""
    dated = [(one.last_seen, value) for value, one in supports.items() if one.said and one.last_seen]
    if not dated:
        return {}
    _, newest = max(dated)
    return {} if newest in declared else {newest: supports[newest].best}
