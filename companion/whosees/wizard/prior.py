"""Which friends are likely to get the same answer, before any is given."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from whosees.circles.diffusion import Diffusion
from whosees.circles.graph import Bools, Floats, FriendGraph, Ints, scaled, unit_rows

_SHORT_WALK, _MIDDLE_WALK, _LONG_WALK = 10, 30, 100
# The mean log degree of a typical fully mapped network.
_USUAL_DENSITY = 2
# Not fitted, for want of data: how much it may matter that the user often names a friend in posts.
_ACTIVITY = 0.5


class Weights(NamedTuple):
    """Fitted by `benchmarks.wizard.tune`. The first nine are standard deviations."""

    everyone: float = 1.48
    short_walk: float = 1.61
    middle_walk: float = 1.93
    long_walk: float = 2.33
    rough: float = 1.63
    mutual: float = 1.61
    cohesive_traits: float = 1.76
    rare_traits: float = 0.18
    rare_traits_alone: float = 1.94
    """Added for friends with few links, of whom little else is known."""
    reach_by_degree: float = 0.31
    reach_by_density: float = 0.41
    reach_alone: float = 0.66
    lean: float = 5.09
    lean_by_degree: float = 0.52
    lean_by_density: float = 0.84
    lean_alone: float = -0.85


class Prior:
    """A Gaussian process over friends. A friend is allowed when their value, plus unit noise, is positive.

    Users single out a few circles and treat everyone else alike. `lean` is the pull towards that default.
    """

    def __init__(self, graph: FriendGraph, diffusion: Diffusion, weights: Weights | None = None) -> None:
        self._weights = w = weights or Weights()
        self.size = graph.size
        self._parts = diffusion.parts
        log_degree = np.log1p(graph.degree)
        mean = log_degree.sum() / max(self.size, 1)
        self.centrality: Floats = log_degree - mean
        alone = 1 / (1 + graph.degree)
        standing = np.stack([self.centrality, np.full(self.size, mean - _USUAL_DENSITY), alone], axis=1)
        # No network in the fitting data is denser than this, so the fit says nothing beyond it.
        standing = standing.clip(max=2.5)
        self.lean: Floats = w.lean + standing @ [w.lean_by_degree, w.lean_by_density, w.lean_alone]
        # Well-connected friends follow their circles more reliably.
        reach = np.exp(standing @ [w.reach_by_degree, w.reach_by_density, w.reach_alone])
        self._reach = reach.astype(np.float32)

        self._middle = diffusion.directions(_MIDDLE_WALK)
        self._walks = np.hstack(
            [
                w.short_walk * diffusion.directions(_SHORT_WALK),
                w.long_walk * diffusion.directions(_LONG_WALK),
            ],
            dtype=np.float32,
        )
        activity = np.log1p(graph.activity)
        # Profiles stand in for missing connections. On a mapped network they only add noise.
        unmapped = float(np.clip(_USUAL_DENSITY - mean, 0, 1))
        self._own = sparse.hstack(
            [
                scaled(unit_rows((graph.links + sparse.eye_array(self.size)).tocsr()), w.mutual * reach),
                scaled(graph.traits, columns=unmapped * w.cohesive_traits * np.sqrt(graph.cohesion)),
                scaled(
                    unit_rows(scaled(graph.traits, columns=graph.rarity)),
                    unmapped * (w.rare_traits + w.rare_traits_alone * alone),
                ),
                sparse.csr_array(_ACTIVITY * activity[:, None]),
            ],
            format="csr",
            dtype=np.float32,
        )
        self._own.eliminate_zeros()
        self._own_transposed = self._own.T.tocsr()
        walks = (self._walks**2).sum(axis=1) + w.middle_walk**2 * (self._middle**2).sum(axis=1) + w.rough**2
        self.variance: Floats = w.everyone**2 + reach**2 * walks + self._own.power(2).sum(axis=1)

    def covariance(self, friends: Ints) -> Floats:
        """A row for each of `friends`, against everyone. The whole matrix is never held."""
        w = self._weights
        same_part = self._parts[friends, None] == self._parts
        near = self._middle[friends] @ self._middle.T * same_part
        distance = np.sqrt((2 - 2 * near).clip(0))
        distance[np.arange(len(friends)), friends] = 0
        rows = self._walks[friends] @ self._walks.T * same_part
        rows += w.middle_walk**2 * near + w.rough**2 * np.exp(-2.5 * distance)
        rows *= self._reach[friends, None] * self._reach
        rows += (self._own[friends] @ self._own_transposed).toarray() + w.everyone**2
        return np.asarray(rows)

    def spread(self, friends: Ints, allowed: Bools, most: int) -> Ints:
        """Places in `friends` of those least like the others who got the same answer."""
        likeness = np.zeros(len(friends))
        rows = self._walks[friends]
        for same in (allowed, ~allowed):
            likeness[same] = (rows[same] @ rows[same].sum(axis=0)).clip(0) + np.sqrt(same.sum())
        # Each is kept with a chance in inverse proportion to its likeness, so no large circle is left out.
        luck = np.random.default_rng(0).random(self.size)[friends]
        return np.sort(np.argsort(likeness * luck)[:most])
