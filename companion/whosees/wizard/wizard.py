"""The wizard for one topic, on a networkx graph."""

from collections.abc import Hashable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from whosees.circles.diffusion import diffuse
from whosees.circles.graph import Trait, friend_graph, number_friends
from whosees.model.errors import BadInput
from whosees.wizard.belief import Belief
from whosees.wizard.choice import best_friend
from whosees.wizard.prior import Prior

if TYPE_CHECKING:
    import networkx as nx


class Wizard:
    """Asks about one friend at a time, and proposes a setting for all the others."""

    def __init__(self, graph: "nx.Graph[Any]", seed: int = 0) -> None:
        """`graph` holds the user's friends, without the user. Node attributes are `{field: [values]}`."""
        self._numbers = number_friends(graph)
        self._friends = list(graph)
        profiles = [_traits(fields) for _, fields in graph.nodes(data=True)]
        friends = friend_graph(self._numbers, graph.edges(), profiles)
        self._prior = Prior(friends, diffuse(friends.links))
        self._seed = seed
        self._answers: dict[int, bool] = {}
        self._belief = Belief(self._prior, self._answers)

    def next_friend(self) -> Hashable | None:
        """Whom to ask about; None when all are answered."""
        open = ~self._belief.answered
        return self._friends[best_friend(self._belief, open, self._seed)] if open.any() else None

    def answer(self, friend: Hashable, allow: bool) -> None:
        if friend not in self._numbers:
            raise BadInput(f"{friend!r} is not one of the friends in the graph.")
        self._answers[self._numbers[friend]] = bool(allow)
        self._belief = Belief(self._prior, self._answers)

    def settings(self) -> dict[Hashable, bool]:
        return dict(zip(self._friends, self._belief.allow.tolist(), strict=True))


def _traits(fields: Mapping[str, Any]) -> Iterator[Trait]:
    for field, values in fields.items():
        for value in values if isinstance(values, list | tuple | set) else [values]:
            if value is not None:
                yield str(field), str(value)
