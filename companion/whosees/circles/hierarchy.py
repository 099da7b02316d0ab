"""The circles that the user sees: nested, and each with a name."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whosees.circles.communities import nested_communities
from whosees.circles.graph import Bools, FriendGraph, Ints, group_members
from whosees.circles.lookalikes import with_lookalikes
from whosees.circles.names import Namer

# The fewest members of a circle at each level. Deeper splits than these mean nothing to a person.
_SMALLEST = (3, 4, 5)
_SAME_CIRCLE = 0.4


@dataclass(frozen=True, slots=True)
class Circle:
    name: str
    members: Ints
    parent: int | None
    """A place in the list of circles, before this one's."""


class Hierarchy:
    def __init__(self, graph: FriendGraph, people: Sequence[str]) -> None:
        """`people` holds the friends' names."""
        self.links = with_lookalikes(graph)
        self.circles: list[Circle] = []
        """Level by level, largest first."""
        self._places = np.full((len(_SMALLEST), graph.size), -1)
        namer, everyone = Namer(graph, people), np.arange(graph.size)
        for level, labels in enumerate(nested_communities(self.links, len(_SMALLEST))):
            groups = (members for members in group_members(labels) if len(members) >= _SMALLEST[level])
            for members in sorted(groups, key=len, reverse=True):
                parent = int(self._places[level, members[0]]) if level else None
                around = everyone if parent is None else self.circles[parent].members
                if parent is None or len(members) < len(around):
                    self._places[level:, members] = len(self.circles)
                    self.circles.append(Circle(namer.name(members, around), members, parent))

    @property
    def widest(self) -> Ints:
        """The place of each friend's widest circle, or -1."""
        return np.asarray(self._places[0])

    def narrowest_with(self, friends: Sequence[int]) -> int | None:
        shared = [places[0] for places in self._places[:, friends].tolist() if len(set(places)) == 1]
        return shared[-1] if shared and shared[-1] >= 0 else None

    def most_like(self, members: Bools) -> int | None:
        """Finds a circle again after friends have come and gone."""
        places = np.unique(self._places[:, members])
        overlaps = {}
        for place in places[places >= 0].tolist():
            circle = self.circles[place].members
            shared = members[circle].sum()
            overlaps[place] = shared / (members.sum() + len(circle) - shared)
        best = max(overlaps, key=overlaps.__getitem__, default=None)
        return best if best is not None and overlaps[best] >= _SAME_CIRCLE else None
