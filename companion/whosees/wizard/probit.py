"""Expectation propagation for Gaussian-process classification, for several priors at once.

scikit-learn's classifier takes no prior mean and gives no posterior covariance, and the wizard needs both.
The method is that of Rasmussen and Williams, Gaussian Processes for Machine Learning, section 3.6.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import log_ndtr

from whosees.circles.graph import Floats

_ROUNDS = 7
_STEP = 0.75


class Fit(NamedTuple):
    """The first axis runs over the priors. K stands for a prior's covariance of the answered with anyone."""

    pull: Floats
    """The posterior mean is the prior's plus `pull @ K`."""
    root: Floats
    """With `U = root @ K`, the posterior covariance is the prior's less `U.T @ U`."""
    log_evidence: Floats


def surprise(z: Floats) -> Floats:
    """The slope of the log of the normal distribution function."""
    return np.asarray(np.exp(-0.5 * z * z - log_ndtr(z)) / np.sqrt(2 * np.pi))


def fit_probit(mean: Floats, covariance: Floats, signs: Floats) -> Fit:
    """Each answer is replaced by the noisy measurement that has the same effect on the posterior."""
    identity = np.eye(len(signs))
    precision = np.full(mean.shape, 0.2)
    shift = 2 * precision * signs
    for round in range(_ROUNDS):
        noisy = covariance + identity / precision[:, None]
        inverse = np.linalg.inv(noisy)
        residual = shift / precision - mean
        pull = (inverse @ residual[..., None])[..., 0]
        diagonal = np.einsum("hii->hi", inverse)
        # What the other answers alone say about each answered friend.
        others_mean = shift / precision - pull / diagonal
        others_variance = (1 / diagonal - 1 / precision).clip(0)
        spread = np.sqrt(1 + others_variance)
        z = signs * others_mean / spread
        if round == _ROUNDS - 1:
            break
        slope = surprise(z)
        curve = slope * (z + slope) / spread**2
        wanted = (curve / (1 - curve * others_variance)).clip(1e-3)
        shift += _STEP * (
            wanted * others_mean + signs * slope / spread * (1 + wanted * others_variance) - shift
        )
        precision += _STEP * (wanted - precision)
    lower = np.linalg.cholesky(inverse)
    per_answer = log_ndtr(z) + np.log(np.einsum("hii->hi", lower) / np.sqrt(diagonal))
    return Fit(pull, lower.mT, (per_answer + pull * (pull / diagonal - residual) / 2).sum(axis=1))
