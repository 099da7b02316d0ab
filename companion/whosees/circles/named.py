"""The circles that the user sees, named by the TF-IDF keywords of their members' profiles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whosees.circles.graph import FriendGraph, Ints, Matrix, Trait
from whosees.circles.profiles import FOLLOWING, SURNAME

_SMALLEST = 3
_KEYWORDS = 2
_LONGEST_KEYWORD = 32
# A keyword must hold for this share of a circle, and be this many times commoner in it than around it.
_LEAST_SHARE = 0.2
_LEAST_LIFT = 2
# Fields that would make a poor or a presumptuous name for a group of people.
_NO_NAME = {FOLLOWING, "gender", "pronouns", "birthday", "relationship", "phone", "email", "address"}


@dataclass(frozen=True, slots=True)
class Circle:
    name: str
    members: Ints
    parent: int | None
    """A place in the list of circles, before this one's."""


def named_circles(
    graph: FriendGraph, links: Matrix, levels: Sequence[Ints], names: Sequence[str]
) -> list[Circle]:
    """Level by level, largest first. A community that a level did not split is listed once."""
    circles: list[Circle] = []
    taken: set[str] = set()
    narrowest = np.full(graph.size, -1)
    degree = links.sum(axis=1)
    everyone = graph.traits.sum(axis=0)
    counts: list[np.ndarray] = []
    usable = np.array([field not in _NO_NAME for field, _ in graph.trait_names], bool)
    idf = usable * np.log(graph.size / everyone)
    for labels in levels:
        groups = np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])
        for members in sorted((g for g in groups if len(g) >= _SMALLEST), key=len, reverse=True):
            parent = int(narrowest[members[0]]) if narrowest[members[0]] >= 0 else None
            around = np.arange(graph.size) if parent is None else circles[parent].members
            if len(around) == len(members) and parent is not None:
                continue
            rows = graph.traits[members]
            traits, inside = np.unique(rows.indices, return_counts=True)
            outside = (everyone[traits] if parent is None else _count(counts[parent], traits)) - inside
            share = inside / len(members)
            lifted = share >= _LEAST_LIFT * outside / max(len(around) - len(members), 1)
            score = share * idf[traits] * (lifted & (inside > 1) & (share >= _LEAST_SHARE))
            best = [traits[n] for n in np.argsort(-score, kind="stable")[:_KEYWORDS] if score[n] > 0]
            name = ", ".join(dict.fromkeys(_keyword(graph.trait_names[trait]) for trait in best))
            if not name or name in taken:
                first, second = members[np.argsort(-degree[members], kind="stable")[:2]]
                people = f"{names[first]}, {names[second]} and {len(members) - 2} more"
                name = f"{name} ({people})" if name else people
            taken.add(name)
            narrowest[members] = len(circles)
            circles.append(Circle(name, members, parent))
            counts.append(np.stack([traits, inside]))
    return circles


def _count(counts: np.ndarray, traits: np.ndarray) -> np.ndarray:
    return np.asarray(counts[1, np.searchsorted(counts[0], traits)])


def _keyword(trait: Trait) -> str:
    field, value = trait
    short = value if len(value) <= _LONGEST_KEYWORD else value[: _LONGEST_KEYWORD - 1] + "…"
    return (
        f"{short} family"
        if field == SURNAME
        else short[0].upper() + short[1:]
        if " " not in short and "." not in short
        else short
    )
