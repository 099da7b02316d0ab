"""Whom to ask about next: those whose answers would settle the most doubt about everyone else."""

import numpy as np
from scipy.special import ndtr

from whosees.circles.graph import Bools, Floats, Ints
from whosees.circles.threads import one_thread
from whosees.wizard.belief import Belief
from whosees.wizard.probit import surprise

CARD_FACES = 8
_CANDIDATES = 64
_CARD_CANDIDATES = 160
# The friends on whom the effect of an answer is measured, as a sample of all.
_WITNESSES = 300
_CENTRALITY = 0.2
_OWN = 0.8


@one_thread()
def best_friend(belief: Belief, open: Bools, seed: int = 0) -> int:
    """One of the `open` friends, of whom there must be some."""
    random = np.random.default_rng([seed, int(belief.answered.sum())])
    candidates = _candidates(belief, open, _CANDIDATES, 5, random)
    effects = _Effects(belief, candidates, random)
    doubt = _doubt(belief)[candidates]
    # Looking one answer ahead undervalues close calls and well-connected friends, whose answers lead further.
    promise = doubt**0.8 * np.exp(_CENTRALITY * belief.prior.centrality[candidates])
    return int(candidates[np.argmax(effects.gains(effects.covariance, doubt) * promise)])


@one_thread()
def best_card(belief: Belief, open: Bools, circles: Ints) -> list[int]:
    """Up to eight of the `open` friends, all with the same label in `circles`."""
    random = np.random.default_rng(int(belief.answered.sum()))
    candidates = _candidates(belief, open, _CARD_CANDIDATES, 1.5, random)
    effects = _Effects(belief, candidates, random)
    doubt = _doubt(belief)
    cards = [
        effects.best_set(np.flatnonzero(circles[candidates] == circle), doubt[candidates], CARD_FACES)
        for circle in np.unique(circles[candidates])
    ]
    card = candidates[max(cards)[1]].tolist()
    rest = np.setdiff1d(np.flatnonzero(open & (circles == circles[card[0]])), card)
    return [*card, *rest[np.argsort(-doubt[rest], kind="stable")][: CARD_FACES - len(card)].tolist()]


def _doubt(belief: Belief) -> Floats:
    return belief.chance * (1 - belief.chance) + 1e-6


def _candidates(belief: Belief, open: Bools, count: int, focus: float, random: np.random.Generator) -> Ints:
    """A sample that favours doubtful friends, the more so the higher `focus` is."""
    friends = np.flatnonzero(open)
    return friends[
        np.argsort(random.exponential(size=len(friends)) / _doubt(belief)[friends] ** focus)[:count]
    ]


class _Effects:
    """How the answer for each candidate would move the chances of the witnesses, the candidates first."""

    def __init__(self, belief: Belief, candidates: Ints, random: np.random.Generator) -> None:
        doubt = _doubt(belief)
        odds = np.sqrt(doubt) * ~belief.answered
        odds[candidates] = 0
        odds = (odds * _WITNESSES / max(odds.sum(), 1e-9)).clip(max=1)
        sample = np.flatnonzero(random.random(len(odds)) < odds)
        witnesses = np.r_[candidates, sample]
        # Moving a friend who is nearly settled seldom changes their setting, so doubtful ones count more.
        self._worth = 4 * doubt[witnesses] / np.r_[np.ones(len(candidates)), odds[sample]]

        prior = belief.prior.covariance(candidates)[:, witnesses]
        yes, no = np.zeros((2, *prior.shape))
        for each, weight, mean, variance in zip(
            belief.hypotheses, belief.weights, belief.means, belief.variances, strict=True
        ):
            spread = np.sqrt(variance)
            z = mean / spread
            correlation = each.covariance(prior, candidates, witnesses) / spread[candidates, None]
            correlation /= spread[witnesses]
            for joint, sign in ((yes, 1), (no, -1)):
                own = sign * z[candidates, None]
                slope = surprise(own)
                left = np.sqrt((1 - correlation**2 * slope * (own + slope)).clip(1e-3))
                joint += weight * ndtr(own) * ndtr((z[witnesses] + sign * slope * correlation) / left)
        chance = belief.chance[candidates, None]
        self.covariance: Floats = yes * (1 - chance) - no * chance
        np.fill_diagonal(self.covariance, 0)

    def gains(self, covariance: Floats, doubt: Floats) -> Floats:
        """The expected fall in the Brier score: the witnesses' and the candidate's own."""
        return np.asarray(covariance**2 @ self._worth / doubt + _OWN * doubt)

    def best_set(self, among: Ints, doubts: Floats, count: int) -> tuple[float, list[int]]:
        """Picks greedily, each time taking out what the earlier picks already tell."""
        covariance, doubt = self.covariance[among], doubts[among]
        total, picks = 0.0, list[int]()
        for _ in range(min(count, len(among))):
            gains = self.gains(covariance, doubt)
            gains[picks] = -1
            picks.append(pick := int(gains.argmax()))
            total += gains[pick]
            shared = covariance[:, among[pick]] / doubt[pick]
            covariance = covariance - shared[:, None] * covariance[pick]
            covariance[np.arange(len(among)), among] = 0
            covariance[:, among[picks]] = 0
            doubt = np.maximum(doubt - shared**2 * doubt[pick], 0.1 * doubts[among])
        return total, among[picks].tolist()
