"""Whose mutual-friends list is most worth opening."""

import numpy as np

from whosees.circles.graph import Bools, FriendGraph


def worth_opening(graph: FriendGraph, opened: Bools, possible: Bools, count: int) -> list[int]:
    order = np.argsort(-graph.degree, kind="stable")
    return list(order[possible[order]][:count].tolist())
