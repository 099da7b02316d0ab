"""The protocol behind which every way of inferring something stands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import networkx as nx

from whosees.model.findings import Finding
from whosees.model.items import Item
from whosees.model.records import Person


@dataclass(frozen=True, slots=True)
class Presence:
    """The part of one user's data that a mechanism is given."""

    items: Sequence[Item]
    friends: "nx.Graph[str]" = field(default_factory=nx.Graph)
    """The user's people, without the user. Node attributes are {field: [values]}."""
    names: tuple[str, ...] = ()
    """What others call the user: name and handle."""
    secrets: tuple[str, ...] = ()
    unreadable: frozenset[str] = frozenset()
    """Items in a language that we cannot read."""
    wants_clues: bool = True
    """False when clues would be dropped, so that a mechanism can spare itself the work."""


def friends_of(people: Mapping[str, Person], edges: Iterable[tuple[str, str]] = ()) -> "nx.Graph[str]":
    friends: nx.Graph[str] = nx.Graph()
    friends.add_nodes_from((id, dict(person.fields or {})) for id, person in people.items())
    friends.add_edges_from((a, b) for a, b in edges if a in people and b in people)
    return friends


class Mechanism(Protocol):
    """Made once, with no arguments, from the entry-point group `whosees.mechanisms`."""

    per_item: bool
    """True when each item's findings depend on that item alone, so they are computed once and kept.

    Otherwise the mechanism is given the whole presence, again after it changes.
    """

    def infer(self, presence: Presence) -> Iterable[Finding]: ...
