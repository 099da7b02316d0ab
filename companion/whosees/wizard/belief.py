"""What the answers on one topic say about every other friend."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.special import ndtr

from whosees.circles.graph import Bools
from whosees.wizard.prior import Prior


class Belief:
    def __init__(self, prior: Prior, answers: Mapping[int, bool], earlier: Sequence["Belief"] = ()) -> None:
        asked = np.fromiter(answers, np.intp)
        given = np.fromiter(answers.values(), bool)
        rows = prior.covariance(asked)
        solved = np.linalg.solve(rows[:, asked] + 0.15 * np.eye(len(asked)), rows)
        spread = np.sqrt(prior.variance - (solved * rows).sum(axis=0) + 0.15)
        self.chance = ndtr((2.0 * given - 1) @ solved / spread)
        self.chance[asked] = given
        self.allow = self.chance > 0.5

    def best_question(self, open: Bools) -> int:
        return int(np.argmin(np.where(open, abs(self.chance - 0.5), 1)))

    def best_card(self, open: Bools, faces: int) -> list[int]:
        return [self.best_question(open)]
