"""Communities at every granularity, by recursive modularity."""

import numpy as np
from scipy import sparse
from sknetwork.clustering import Louvain

from whosees.circles.graph import Ints, Matrix


def nested_communities(links: Matrix, depth: int, seed: int = 0) -> list[Ints]:
    """One labelling of the friends per level, widest first. Each level splits the one before."""
    labels = np.zeros(links.shape[0], np.intp)
    levels = []
    for _ in range(depth):
        labels = _split(links, labels, seed)
        levels.append(labels)
    return levels


def _split(links: Matrix, labels: Ints, seed: int) -> Ints:
    """Treats each community as a network of its own, and maximises its modularity."""
    cells = links.tocoo()
    inside = labels[cells.row] == labels[cells.col]
    if not inside.any():
        return np.arange(len(labels))
    rows, columns, weights = cells.row[inside], cells.col[inside], cells.data[inside]
    # With every community scaled to the same weight, and the resolution set to their number, the
    # modularity of the whole is the sum of theirs. So one run splits them all.
    totals = np.bincount(labels[rows], weights)
    scaled = sparse.csr_matrix((weights / totals[labels[rows]], (rows, columns)), shape=links.shape)
    louvain = Louvain(
        resolution=np.count_nonzero(totals),
        modularity="newman",
        shuffle_nodes=True,
        random_state=seed,
        sort_clusters=False,
        return_probs=False,
        return_aggregate=False,
    )
    return np.asarray(louvain.fit_predict(scaled), np.intp)
