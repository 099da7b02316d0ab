"""What friends' declared fields say about the user, by label propagation."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import networkx as nx
import numpy as np
from scipy import sparse

from whosees.inference.mechanism import Presence
from whosees.inference.places import resolve_place
from whosees.model.findings import Finding

_ROUNDS = 5
# A borrowed label counts for this much of the one it came from.
_DAMPING = 0.5
_FEWEST_DECLARING = 3
_MOST_CANDIDATES = 20
_MOST_CONFIDENT = 0.85


def _tidy(value: str) -> str:
    return " ".join(value.split())


@lru_cache(maxsize=4_096)
def _place(value: str) -> str:
    return resolve_place(value) or _tidy(value)


# Beliefs, origin and orientation are left out on purpose: they never rest on who someone's friends are.
_FIELDS: dict[str, tuple[str, Callable[[str], str]]] = {
    "home": ("home_location", _place),
    "hometown": ("birthplace", _place),
    "work": ("work_location", _tidy),
    "education": ("work_location", _tidy),
}


class Network:
    per_item = False

    def infer(self, presence: Presence) -> Iterator[Finding]:
        friends = presence.friends
        links = None
        for field, (attribute, normalise) in _FIELDS.items():
            declared = [list(map(normalise, fields.get(field, ()))) for fields in friends.nodes.values()]
            if sum(map(bool, declared)) < _FEWEST_DECLARING:
                continue
            if links is None:
                links = nx.to_scipy_sparse_array(friends, weight=None, dtype=np.dtype(float))
            if guess := _propagate(links, declared):
                yield Finding(attribute, *guess, item=None, strength="clue")


def _propagate(links: "sparse.csr_array", declared: Sequence[Sequence[str]]) -> tuple[str, float] | None:
    """The value that weighs most among the friends, once the silent ones have borrowed their neighbours'."""
    holders: dict[str, set[int]] = {}
    spellings: dict[str, str] = {}
    for friend, values in enumerate(declared):
        for value in filter(None, values):
            holders.setdefault(spellings.setdefault(value.casefold(), value), set()).add(friend)
    candidates = sorted(holders, key=lambda value: (-len(holders[value]), value))[:_MOST_CANDIDATES]
    if not candidates or len(holders[candidates[0]]) < _FEWEST_DECLARING:
        return None
    own = np.zeros((len(declared), len(candidates)))
    for column, value in enumerate(candidates):
        own[list(holders[value]), column] = 1
    silent = np.array([[not values] for values in declared])
    degrees = links.sum(axis=1)
    labels = own
    for _ in range(_ROUNDS):
        labels = np.where(silent, _DAMPING * (links @ labels) / np.maximum(degrees, 1)[:, None], own)
    # The members of one tight group largely repeat each other, so each counts for less.
    votes = (1 + degrees) ** -0.5 @ labels
    best = int(votes.argmax())
    lead = votes[best] / np.sort(votes)[-2:].sum()
    backers = len(holders[candidates[best]])
    share = backers / (np.count_nonzero(~silent) + 2)
    return candidates[best], min(_MOST_CONFIDENT, float(1.27 * lead * share**0.3 * backers / (backers + 1)))
