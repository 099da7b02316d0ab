"""The exposure of every fact, worked out again only where something changed."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

from whosees.model.taxonomy import ATTRIBUTES
from whosees.score import belief, paper
from whosees.score.belief import Spread, Tally
from whosees.score.headline import attribute_load, exposure_of, is_serious
from whosees.score.ledger import Fact, Ledger
from whosees.score.preferences import ScorePreferences
from whosees.score.viewers import Crowd, Viewers


class Standing(NamedTuple):
    """Where one fact stands, leaving out what the user called wrong or fine."""

    exposure: float
    severity: float
    """Like exposure, but what was said outright is taken at its word."""
    fact: Fact
    sensitivity: float
    spread: Spread
    accepted: bool
    """The user is fine sharing it, in at least one item."""


@dataclass(frozen=True, slots=True)
class AttributeStanding:
    values: dict[str, Standing]
    leaks: list[Standing]
    """Those that someone can see, worst first, less the guesses that something better contradicts."""
    load: float
    severity: float


class Board:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.viewers = Viewers(Crowd())
        self.preferences = ScorePreferences()
        self._stale: dict[str, set[str]] = {}
        self._tallies: dict[Fact, list[Tally]] = {}
        self._spreads: dict[Fact, tuple[bool, Spread]] = {}
        self._attributes = dict.fromkeys(ATTRIBUTES, AttributeStanding({}, [], 0, 0))
        self._paper: dict[str, dict[str, paper.ValueScores]] = {}

    def fork(self) -> Self:
        """A copy to try changes on. Drop it before this one changes."""
        self.exposure()
        fork = copy(self)
        fork.ledger = self.ledger.fork()
        fork._stale = {}
        fork._tallies = self._tallies.copy()
        fork._spreads = self._spreads.copy()
        fork._attributes = self._attributes.copy()
        fork._paper = {}
        return fork

    def refresh(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._tallies.pop(fact, None)
            self._spreads.pop(fact, None)
            self._stale.setdefault(fact[0], set()).add(fact[1])

    def set_crowd(self, crowd: Crowd) -> None:
        if crowd != self.viewers.crowd:
            self.viewers = Viewers(crowd)
            self._spreads = {}
            self._redo(ATTRIBUTES)

    def set_preferences(self, preferences: ScorePreferences) -> None:
        old, self.preferences = self.preferences, preferences
        self._redo(id for id in ATTRIBUTES if old.settings_for(id) != preferences.settings_for(id))

    def tallies(self, fact: Fact) -> list[Tally]:
        if fact not in self.ledger.shelves:
            return []
        if fact not in self._tallies:
            self._tallies[fact] = belief.tally(self.ledger.shelves[fact])
        return self._tallies[fact]

    def spread(self, fact: Fact, sensitivity: float, with_accepted: bool = False) -> Spread:
        tallies = [one for one in self.tallies(fact) if with_accepted or one.shelf.ruling is None]
        return belief.spread(tallies, self.viewers, distrust_assumed=is_serious(sensitivity))

    def attribute(self, id: str) -> AttributeStanding:
        if stale := self._stale.pop(id, None):
            self._paper.pop(id, None)
            values = self._attributes[id].values.copy()
            for value in stale:
                if self.tallies((id, value)):
                    values[value] = self._stand((id, value))
                else:
                    values.pop(value, None)
            self._attributes[id] = _gather(id, values)
        return self._attributes[id]

    def standing(self, fact: Fact) -> Standing | None:
        return self.attribute(fact[0]).values.get(fact[1])

    def leaks(self) -> list[Standing]:
        return [leak for id in ATTRIBUTES for leak in self.attribute(id).leaks]

    def exposure(self) -> float:
        return exposure_of(sum(self.attribute(id).load for id in ATTRIBUTES))

    def paper_scores(self, id: str) -> dict[str, paper.ValueScores]:
        """The paper's scores for each value of one attribute."""
        values = self.attribute(id).values
        if id not in self._paper:
            self._paper[id] = paper.score_values(id, values, self.ledger, self.viewers, self.preferences)
        return self._paper[id]

    def _redo(self, attributes: Iterable[str]) -> None:
        for id in attributes:
            self._stale.setdefault(id, set()).update(self._attributes[id].values)

    def _stand(self, fact: Fact) -> Standing:
        sensitivity = self.preferences.sensitivity(*fact)
        # Of the sensitivity, only whether it is serious bears on who is taken to see the fact.
        serious = is_serious(sensitivity)
        if fact not in self._spreads or self._spreads[fact][0] != serious:
            self._spreads[fact] = (serious, self.spread(fact, sensitivity))
        _, spread = self._spreads[fact]
        severity = sensitivity * max(spread.reach, self.viewers.visibility(spread.told))
        accepted = fact in self.ledger.rulings and any(one.shelf.ruling for one in self.tallies(fact))
        return Standing(sensitivity * spread.reach, severity, fact, sensitivity, spread, accepted)


def _gather(id: str, values: dict[str, Standing]) -> AttributeStanding:
    exposed = sorted((one for one in values.values() if one.exposure), key=worst_first)
    leaks = exposed
    if ATTRIBUTES[id].exclusive and exposed:
        leaks = [one for one in exposed if one.spread.told]
        guesses = [one for one in exposed if not one.spread.told]
        if any(one.spread.told or one.accepted for one in values.values()):
            guesses = [one for one in guesses if id in paper.DATED and one.spread.confidence >= belief.LIKELY]
        if guesses:
            leaks = sorted([*leaks, max(guesses, key=lambda one: one.spread.reach)], key=worst_first)
    load = attribute_load(one.exposure for one in exposed)
    return AttributeStanding(values, leaks, load, exposed[0].severity if exposed else 0)


def worst_first(standing: Standing) -> tuple[float, float, Fact]:
    return -standing.severity, -standing.exposure, standing.fact
