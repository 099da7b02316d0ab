"""A Fruchterman-Reingold layout of the friend graph.

networkx's takes quadratic time. Here each friend is pushed by a fresh sample of the others at every step.
"""

import numpy as np

from whosees.circles.graph import Floats, Ints, Matrix, scaled
from whosees.circles.threads import one_thread

_STEPS = 120
_PUSHERS = 256
_GRAVITY = 0.35
_PULL = 8.0
# Links between circles pull less, which keeps the circles apart.
_BETWEEN_CIRCLES = 0.25


@one_thread()
def force_layout(links: Matrix, circles: Ints) -> Floats:
    """Positions in the unit square. `circles` labels each friend, with -1 for none."""
    size = links.shape[0]
    if size < 2:
        return np.full((size, 2), 0.5)
    random = np.random.default_rng(0)
    cells = links.tocoo()
    strength = cells.data * np.where(circles[cells.row] == circles[cells.col], 1, _BETWEEN_CIRCLES)
    springs = links.copy()
    springs.data = strength
    # Dividing by degree keeps a dense circle from shrinking to a point.
    springs = scaled(springs, rows=_PULL / (springs.sum(axis=1) + 0.5).clip(0.5))
    stiffness: Floats = springs.sum(axis=1)[:, None]
    centres = random.normal(size=(circles.max() + 2, 2))[circles]
    places = np.where(circles[:, None] >= 0, centres, 0) + random.normal(scale=0.3, size=(size, 2))
    for heat in np.geomspace(0.4, 0.004, _STEPS):
        here = places.astype(np.float32)
        pushers = here[random.choice(size, min(size, _PUSHERS), replace=False)]
        squared = (here**2).sum(axis=1)[:, None] + (pushers**2).sum(axis=1) - 2 * here @ pushers.T
        push = 1 / (squared + 1e-3)
        force = (push.sum(axis=1)[:, None] * here - push @ pushers) / len(pushers)
        force += springs @ places - (stiffness + _GRAVITY) * places
        step = force / (stiffness + 1)
        places += step * (heat / np.linalg.norm(step, axis=1, keepdims=True).clip(heat))
    low, high = places.min(axis=0), places.max(axis=0)
    return np.asarray((0.5 + (places - (low + high) / 2) / (high - low).max()).clip(0, 1))
