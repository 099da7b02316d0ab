"""Names a circle by the TF-IDF keywords of its members' profiles, or else by its best-known members."""

from collections.abc import Sequence

import numpy as np

from whosees.circles.graph import FriendGraph, Ints, Trait
from whosees.circles.profiles import BIO, FOLLOWING, SURNAME

_KEYWORDS = 2
_LONGEST = 32
# A keyword must hold for this share of a circle, and be this many times commoner in it than around it.
_LEAST_SHARE = 0.2
_LEAST_LIFT = 2
# Fields that would make a poor name for a group of people.
_NO_NAME = {FOLLOWING, "gender", "pronouns", "birthday", "relationship", "phone", "email", "address"}


class Namer:
    """Never gives the same keywords twice without telling the circles apart."""

    def __init__(self, graph: FriendGraph, people: Sequence[str]) -> None:
        self._graph, self._people = graph, people
        self._idf = graph.rarity * [_fitness(trait) for trait in graph.trait_names]
        self._counts: dict[bytes, Ints] = {}
        self._keywords_of: dict[bytes, list[str]] = {}
        self._taken: set[str] = set()

    def name(self, members: Ints, around: Ints) -> str:
        """`around` is the wider circle, or everyone."""
        keywords = self._keywords(members, around) or self._keywords_of.get(around.tobytes(), [])
        self._keywords_of[members.tobytes()] = keywords
        name = ", ".join(keywords)
        if not name or name in self._taken:
            first, second = members[np.argsort(-self._graph.degree[members], kind="stable")[:2]]
            people = f"{_short(self._people[first])}, {_short(self._people[second])}"
            people += f" and {len(members) - 2:,} more"
            name = f"{name} ({people})" if name else people
        self._taken.add(name)
        return name

    def _keywords(self, members: Ints, around: Ints) -> list[str]:
        if not self._graph.traits.nnz:
            return []
        traits, inside = np.unique(self._held_by(members), return_counts=True)
        wider = self._held_by(around)
        outside = np.searchsorted(wider, traits, "right") - np.searchsorted(wider, traits) - inside
        share = inside / len(members)
        telling = share >= _LEAST_LIFT * outside / max(len(around) - len(members), 1)
        score = share * self._idf[traits] * (telling & (inside > 1) & (share >= _LEAST_SHARE))
        best = [traits[place] for place in np.argsort(-score, kind="stable") if score[place] > 0]
        words: list[str] = []
        for word in (_keyword(self._graph.trait_names[trait]) for trait in best):
            if not any(word.casefold() in w.casefold() or w.casefold() in word.casefold() for w in words):
                words.append(word)
            if len(words) == _KEYWORDS or " " in words[0]:
                break
        return words

    def _held_by(self, friends: Ints) -> Ints:
        """Every trait of every one of them, sorted."""
        if (key := friends.tobytes()) not in self._counts:
            self._counts[key] = np.sort(self._graph.traits[friends].indices).astype(np.intp)
        return self._counts[key]


def _fitness(trait: Trait) -> float:
    """A phrase makes a better name than a single word."""
    field, value = trait
    return 0 if field.casefold() in _NO_NAME else 2 if " " in value else 1


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def _keyword(trait: Trait) -> str:
    field, value = trait
    if field == SURNAME:
        return f"{_short(value)} family"
    return value[0].upper() + value[1:] if field == BIO else _short(value)
