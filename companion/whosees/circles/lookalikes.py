"""Stand-in links for friends who have none, so that they still fall into circles."""

import numpy as np
from scipy import sparse

from whosees.circles.graph import Floats, FriendGraph, Matrix, both_ways, scaled, unit_rows

_NEIGHBOURS = 8
_LEAST_LIKENESS = 0.25
# A trait that more friends than this have marks no circle, and pairing them all would take quadratic time.
_MOST_HOLDERS = 1_000
_ROWS_AT_ONCE = 500


def with_lookalikes(graph: FriendGraph) -> Matrix:
    """The graph's links, plus one from each unlinked friend to those with the most similar profiles."""
    holders: Floats = graph.traits.sum(axis=0)
    marking = holders <= min(_MOST_HOLDERS, 0.4 * graph.size)
    profiles = unit_rows(scaled(graph.traits, columns=graph.rarity))[:, np.flatnonzero(marking)]
    unlinked, others = np.flatnonzero(graph.degree == 0), profiles.T.tocsr()
    if not len(unlinked) or not profiles.nnz:
        return graph.links
    random = np.random.default_rng(0)
    found = []
    for start in range(0, len(unlinked), _ROWS_AT_ONCE):
        friends = unlinked[start : start + _ROWS_AT_ONCE]
        cells = (profiles[friends] @ others).tocoo()
        alike = (cells.data >= _LEAST_LIKENESS) & (friends[cells.row] != cells.col)
        rows, columns, likeness = friends[cells.row[alike]], cells.col[alike], cells.data[alike]
        # Ties are broken at random, or everyone with the same profile would link to the same few.
        order = np.argsort(2 * rows - likeness - 1e-4 * random.random(len(rows)))
        best = order[np.arange(len(rows)) - np.searchsorted(rows[order], rows[order]) < _NEIGHBOURS]
        found.append((rows[best], columns[best], likeness[best]))
    rows, columns, likeness = map(np.concatenate, zip(*found, strict=True))
    extra = sparse.csr_array((likeness / _NEIGHBOURS, (rows, columns)), shape=graph.links.shape)
    return graph.links + both_ways(extra)
