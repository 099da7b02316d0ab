"""What the answers on one topic say about every other friend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import ndtr, softmax

from whosees.circles.graph import Bools, Floats, Ints
from whosees.circles.threads import one_thread
from whosees.wizard.prior import Prior
from whosees.wizard.probit import fit_probit

# Showing something to the wrong person cannot be taken back, so a close call is denied.
ALLOW_ABOVE = 0.63
# Fitting costs the cube of the number of answers. Past this, a spread of them stands for the rest.
_MOST_ANSWERS = 160
_MOST_EARLIER_TOPICS = 4
_CHANCE_OF_A_NEW_PATTERN = 0.5
# How much of the prior's variance separates a topic from one that it follows closely, or loosely.
_DRIFTS = (0.01, 0.3)
_NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Hypothesis:
    """A Gaussian over all friends, with covariance `scale * prior - learnt.T @ learnt`."""

    weight: float
    mean: Floats
    scale: float
    learnt: Floats

    def covariance(self, prior: Floats, rows: Ints, columns: Ints | slice) -> Floats:
        """`prior` is the prior's covariance of `rows` with `columns`."""
        return self.scale * prior - self.learnt[:, rows].T @ self.learnt[:, columns]


class Belief:
    """A mixture: a few circles are denied, or a few are allowed, or the topic follows an earlier one."""

    @one_thread()
    def __init__(self, prior: Prior, answers: Mapping[int, bool], earlier: Sequence["Belief"] = ()) -> None:
        self.prior = prior
        asked, allowed = np.fromiter(answers, np.intp), np.fromiter(answers.values(), bool)
        self.answered: Bools = np.zeros(prior.size, bool)
        self.answered[asked] = True
        self.hypotheses = _before_answers(prior, earlier)
        kept = prior.spread(asked, allowed, _MOST_ANSWERS) if len(asked) > _MOST_ANSWERS else slice(None)
        if answers:
            self.hypotheses = _after_answers(prior, self.hypotheses, asked[kept], allowed[kept])
        self.weights: Floats = softmax(np.log([each.weight for each in self.hypotheses]))
        self.inherited = float(self.weights @ [len(each.learnt) for each in self.hypotheses]) - len(
            asked[kept]
        )
        """How many answers on earlier topics this one rests on."""
        self.means: Floats = np.array([each.mean for each in self.hypotheses])
        self.variances: Floats = 1 + np.array(
            [(each.scale * prior.variance - (each.learnt**2).sum(axis=0)).clip(0) for each in self.hypotheses]
        )
        self.chance: Floats = self.weights @ ndtr(self.means / np.sqrt(self.variances))
        """That the user would allow each friend."""
        self.chance[asked] = allowed
        self.allow: Bools = self.chance > ALLOW_ABOVE

    @property
    def unexplored(self) -> float:
        """The share of friends about whom the answers have said next to nothing."""
        return float((self.weights @ self.variances - 1 > 0.8 * self.prior.variance).mean())


def _before_answers(prior: Prior, earlier: Sequence[Belief]) -> list[Hypothesis]:
    patterns: list[Belief] = []
    # Of two topics that came out alike, the later holds what was learnt in both.
    for belief in reversed(earlier):
        if all(abs(belief.chance - other.chance).mean() > 0.08 for other in patterns):
            patterns.append(belief)
    followed = [belief.hypotheses[belief.weights.argmax()] for belief in patterns[:_MOST_EARLIER_TOPICS]]
    share = (1 - _CHANCE_OF_A_NEW_PATTERN) / max(len(followed) * len(_DRIFTS), 1)
    nothing = np.zeros((0, prior.size), np.float32)
    return [Hypothesis(_CHANCE_OF_A_NEW_PATTERN / 2, side * prior.lean, 1, nothing) for side in (1, -1)] + [
        replace(each, weight=share, scale=each.scale + drift, learnt=each.learnt[:_MOST_ANSWERS])
        for each in followed
        for drift in _DRIFTS
    ]


def _after_answers(prior: Prior, before: list[Hypothesis], asked: Ints, allowed: Bools) -> list[Hypothesis]:
    rows = prior.covariance(asked)
    fit = fit_probit(
        np.array([each.mean[asked] for each in before]),
        np.array([each.covariance(rows[:, asked], asked, asked) for each in before], float),
        np.where(allowed, 1.0, -1.0),
    )
    weights = softmax(fit.log_evidence + np.log([each.weight for each in before]))
    after = []
    for each, weight, pull, root in zip(before, weights, fit.pull, fit.root, strict=True):
        if weight > _NEGLIGIBLE:
            covariance = each.covariance(rows, asked, slice(None))
            learnt = np.vstack([each.learnt, root.astype(np.float32) @ covariance])
            after.append(Hypothesis(weight, each.mean + pull @ covariance, each.scale, learnt))
    return after
