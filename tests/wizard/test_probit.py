import numpy as np
import pytest
from scipy.special import ndtr

from whosees.wizard.probit import fit_probit


def test_the_fit_matches_a_sampled_posterior():
    mean = np.array([1.0, -0.5, 0.0])
    covariance = np.array([[4.0, 2.5, 1.0], [2.5, 4.0, 2.0], [1.0, 2.0, 4.0]])
    signs = np.array([1.0, -1.0, 1.0])
    samples = np.random.default_rng(0).multivariate_normal(mean, covariance, 400_000)
    likelihood = ndtr(signs * samples).prod(axis=1)

    fit = fit_probit(mean[None], covariance[None], signs)

    learnt = fit.root[0] @ covariance
    assert fit.log_evidence[0] == pytest.approx(np.log(likelihood.mean()), abs=0.02)
    assert mean + fit.pull[0] @ covariance == pytest.approx(np.average(samples, 0, likelihood), abs=0.03)
    assert covariance - learnt.T @ learnt == pytest.approx(np.cov(samples.T, aweights=likelihood), abs=0.06)
