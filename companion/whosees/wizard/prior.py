"""Which friends are likely to get the same answer, before any is given."""

import numpy as np
from scipy import sparse

from whosees.circles.communities import nested_communities
from whosees.circles.graph import Floats, FriendGraph, Ints, indicator


class Prior:
    def __init__(self, graph: FriendGraph, seed: int = 0) -> None:
        self.size = size = graph.size
        self.links = graph.links
        runs = [nested_communities(graph.links, 3, seed * 6 + run) for run in range(6)]
        self.levels = runs[0]
        blocks = [indicator(np.arange(size), labels, (size, size)) for run in runs for labels in run]
        self._features = sparse.hstack(blocks, format="csr") * (0.4 / 6) ** 0.5
        self.variance = np.full(size, 1.7)

    def covariance(self, friends: Ints) -> Floats:
        return np.asarray((self._features[friends] @ self._features.T).toarray() + 0.5)
