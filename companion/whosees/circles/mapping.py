"""Whose mutual-friends list is most worth opening."""

import numpy as np

from whosees.circles.graph import Bools, Floats, FriendGraph


def worth_opening(
    graph: FriendGraph, opened: Bools, possible: Bools, lengths: Floats, count: int
) -> list[int]:
    """Long lists in parts of the graph that the `opened` ones have not reached, best first.

    `lengths` holds the site's count of mutual friends, or NaN where it showed none.
    """
    known = ~np.isnan(lengths)
    reached = graph.links @ opened.astype(float)
    # Without a count, links seen in passing and the user's own posts hint at who is well connected.
    hints = (1 + graph.degree) * (1 + 0.25 * np.log1p(graph.activity))
    typical = np.median(lengths[known]) if known.any() else 1
    guess = typical * hints / (np.median(hints) if graph.size else 1)
    expected = np.where(known, lengths, guess) * np.random.default_rng(0).uniform(0.99, 1, graph.size)
    left, picks = possible & (expected > 0), list[int]()
    while len(picks) < count and left.any():
        picks.append(pick := int(np.argmax(left * expected / (1 + reached) ** 2)))
        left[pick] = False
        reached += graph.links[[pick]].toarray()[0]
    return picks
