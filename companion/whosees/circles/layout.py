"""A force layout of the friend graph."""

import numpy as np

from whosees.circles.graph import Floats, Ints, Matrix


def force_layout(links: Matrix, communities: Ints) -> Floats:
    """Positions in the unit square."""
    size = links.shape[0]
    random = np.random.default_rng(0)
    places = random.normal(size=(size, 2))[communities] + random.normal(scale=0.2, size=(size, 2))
    if size < 2:
        return np.full((size, 2), 0.5)
    places -= places.min(axis=0)
    return np.asarray(places / places.max())
