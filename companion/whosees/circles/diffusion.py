"""How near two friends are in the graph, measured by where random walks from each of them end up."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh

from whosees.circles.graph import Floats, Ints, Matrix, both_ways, group_members
from whosees.circles.threads import one_thread

_RANK = 64
_LARGEST_DENSE = 400
# Friend lists are compared as bit sets. Above this many friends, some share a bit.
_BITS = 8192
_EDGES_AT_ONCE = 8192
# Slows the walk in thinly connected corners, which would otherwise take up all of the rank.
_DRAG = 0.5


@dataclass(frozen=True)
class Diffusion:
    parts: Ints
    """The connected part that each friend is in. Rows from different parts cannot be compared."""
    modes: Floats
    decay: Floats

    def directions(self, time: float) -> Floats:
        """A unit row per friend (zero with no links). The product of two says how alike their walks are."""
        rows = self.modes * np.exp(-self.decay * time / 2)
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        directions: Floats = (rows / lengths.clip(1e-30)).astype(np.float32)
        # Products of tiny numbers are subnormal, which processors multiply very slowly.
        directions[abs(directions) < 1e-6] = 0
        return directions


@one_thread()
def diffuse(links: Matrix) -> Diffusion:
    size = links.shape[0]
    modes, decay = np.zeros((size, _RANK)), np.zeros((size, _RANK))
    if not links.nnz:
        return Diffusion(np.arange(size), modes, decay)
    walk = _by_mutual_friends(links) + sparse.eye_array(size)
    scale = sparse.diags_array((walk.sum(axis=1) + _DRAG) ** -0.5)
    walk = (scale @ walk @ scale).tocsr()
    parts = connected_components(links, directed=False)[1].astype(np.intp)
    for members in group_members(parts):
        if len(members) == 1:
            continue
        block = walk[members][:, members]
        if len(members) <= _LARGEST_DENSE:
            values, vectors = np.linalg.eigh(block.toarray())
        else:
            start = np.random.default_rng(0).random(len(members))
            values, vectors = eigsh(block, _RANK, which="LA", v0=start, tol=1e-3)
        rank = min(_RANK, len(values))
        modes[members, :rank] = vectors[:, -rank:]
        decay[members, :rank] = 1 - values[-rank:] / values[-1]
    return Diffusion(parts, modes, decay)


def _by_mutual_friends(links: Matrix) -> Matrix:
    """A link counts for more when its ends know the same people, so that walks stay inside circles."""
    size, cells = links.shape[0], sparse.triu(links).tocoo()
    own = np.arange(size)
    rows, columns = np.r_[cells.row, cells.col, own], np.r_[cells.col, cells.row, own] % _BITS
    bits = np.zeros((size, min(size, _BITS - 1) // 64 + 1), np.uint64)
    np.bitwise_or.at(bits, (rows, columns // 64), np.uint64(1) << (columns % 64).astype(np.uint64))
    batches = (slice(start, start + _EDGES_AT_ONCE) for start in range(0, cells.nnz, _EDGES_AT_ONCE))
    mutual = np.concatenate(
        [np.bitwise_count(bits[cells.row[some]] & bits[cells.col[some]]).sum(axis=1) for some in batches]
    )
    known = np.bitwise_count(bits).sum(axis=1, dtype=float)
    overlap = mutual**2 / (known[cells.row] * known[cells.col])
    cells.data = cells.data * overlap / overlap.mean()
    return both_ways(cells.tocsr())
