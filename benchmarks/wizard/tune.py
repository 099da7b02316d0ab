"""Fits the prior's weights, and measures them by cross-validation over egos.

Each fit starts from neutral weights, so the shipped ones tell it nothing about the egos left out.
"""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from scipy.optimize import least_squares

from benchmarks.wizard.egos import Ego, arguments, curves, headline, interview, load, print_table, prior_of
from whosees.circles.diffusion import diffuse
from whosees.circles.graph import Floats
from whosees.wizard.belief import Belief
from whosees.wizard.prior import Prior, Weights

FOLDS = 2
NEUTRAL = np.array([2.0] * 7 + [1.0, 1.0, 0, 0, 0, 3, 0, 0, 0])
PULL_TO_NEUTRAL = 0.06


def fit(egos: Sequence[Ego]) -> Weights:
    """Least squares on the chances, after answers to the questions that the neutral weights ask."""
    cases = []
    for ego in egos:
        for edges in [ego.edges, ego.random_lists(25, seed=1), *([[]] if any(ego.profiles) else [])]:
            graph = ego.graph(edges)
            diffusion = diffuse(graph.links)
            prior = Prior(graph, diffusion, Weights(*NEUTRAL.tolist()))
            logs = [
                (wanted, answers)
                for wanted in ego.tasks
                for answers, _ in islice(interview(prior, wanted), 12, 29, 16)
            ]
            cases.append((graph, diffusion, logs))

    def errors(values: Floats) -> Floats:
        found = [PULL_TO_NEUTRAL * (values - NEUTRAL)]
        for graph, diffusion, logs in cases:
            prior = Prior(graph, diffusion, Weights(*values.tolist()))
            found += [(Belief(prior, answers).chance - wanted) / graph.size**0.5 for wanted, answers in logs]
        return np.concatenate(found)

    def slopes(values: Floats) -> Floats:
        here = errors(values)
        return np.array([(errors(values + step) - here) / 0.05 for step in 0.05 * np.eye(len(values))]).T

    return Weights(*least_squares(errors, NEUTRAL, slopes, max_nfev=6).x.round(2).tolist())


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--fit", action="store_true", help="print the weights for all egos instead")
    options = parser.parse_args()
    egos = load(options.shared)
    if options.fit:
        print(fit(egos))
        return
    whole, partial = [], []
    for fold in range(FOLDS):
        weights = fit([ego for number, ego in enumerate(egos) if number % FOLDS != fold])
        for ego in egos[fold::FOLDS]:
            for runs, edges, questions in ((whole, ego.edges, 30), (partial, ego.random_lists(25), 50)):
                prior = prior_of(ego.graph(edges), weights)
                runs += [curves(prior, wanted, questions) for wanted in ego.tasks]
    print_table("Egos left out", {"whole graph": headline(whole), "25 lists": headline(partial)})


if __name__ == "__main__":
    main()
