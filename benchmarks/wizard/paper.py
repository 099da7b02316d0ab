"""Section 5 of Fang and LeFevre's "Privacy Wizards for Social Networking Sites", on public ego networks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import ttest_rel

from benchmarks.wizard.egos import Ego, arguments, effort_to_90, load, print_table
from benchmarks.wizard.tools import TOOLS, Answers, Tool
from whosees.circles.graph import MAX_FRIENDS, Bools, Floats, FriendGraph

NEW_SHARE = 0.3
PLOTTED = 100
SCORES = ("S_static", "S_dynamic", "S_pred")
SKEWS = ((0, 0.1), (0.1, 0.3), (0.3, 0.5))
# Figures 8 to 11 of the paper.
PAPER_SCORES = {
    "DTree-Active": (0.94, 0.92, 0.82),
    "DecisionTree": (0.92, 0.90, 0.81),
    "BruteForce": (0.88, 0.87, 0.74),
    "Community": (0.94, 0.92, 0.82),
    "Profile": (0.87, 0.84, 0.67),
    "Activity": (0.89, 0.88, 0.78),
    "None-Comm": (0.87, 0.85, 0.70),
    "All": (0.92, 0.89, 0.78),
}
PAPER_SKEWS = {
    "DTree-Active": (0.95, 0.93, 0.92),
    "DecisionTree": (0.95, 0.90, 0.88),
    "BruteForce": (0.94, 0.88, 0.80),
}
FEATURES: dict[str, Callable[[Ego], FriendGraph]] = {
    "Community": lambda ego: ego.graph(profiles=False),
    "Profile": lambda ego: ego.graph([]),
    "Activity": lambda ego: ego.graph([], profiles=False, together=ego.posts()),
    "None-Comm": lambda ego: ego.graph([], together=ego.posts()),
    "All": lambda ego: ego.graph(together=ego.posts()),
}


@dataclass(frozen=True)
class Result:
    scores: tuple[float, float, float]
    curve: Floats
    minority: float


def efforts(size: int, singly: int, growth: float) -> list[int]:
    """One question a round at first, then growing rounds, as the paper's sampling phase allows."""
    points = list(range(min(singly, size) + 1))
    while points[-1] < size:
        points.append(min(size, round(points[-1] * growth) + 1))
    return points


def session(tool: Tool, wanted: Bools, start: Answers, points: Sequence[int]) -> Iterator[Answers]:
    answers, order = dict(start), np.random.default_rng(int(wanted.sum())).permutation(len(wanted))
    for count in np.diff(points, prepend=0).tolist():
        if count:
            asked = tool.ask(answers, order[~np.isin(order, list(answers))], count)
            answers = answers | {friend: bool(wanted[friend]) for friend in asked.tolist()}
        yield answers


def right(tool: Tool, wanted: Bools, answers: Answers) -> Bools:
    allow = tool.predict(answers, bool(wanted.mean() > 0.5))
    allow[list(answers)] = list(answers.values())
    return np.asarray(allow == wanted)


def area(points: Sequence[int], values: Sequence[float]) -> float:
    return float(np.trapezoid(values, points) / points[-1])


def measure(kind: type[Tool], graph: FriendGraph, tasks: Sequence[Bools]) -> Iterator[Result]:
    new = np.random.default_rng(0).permutation(graph.size) < NEW_SHARE * graph.size
    old = np.flatnonzero(~new)
    before = replace(
        graph, links=graph.links[old][:, old], traits=graph.traits[old], activity=graph.activity[old]
    )
    before = replace(before, traits=before.traits[:, np.flatnonzero(before.traits.sum(axis=0) > 1)])
    tool, old_tool = kind(graph), kind(before)
    for wanted in tasks:
        points = efforts(graph.size, 30, 1.3)
        static = [right(tool, wanted, answers).mean() for answers in session(tool, wanted, {}, points)]
        first, more = efforts(len(old), 1, 2.5), efforts(int(new.sum()), 0, 5)
        rounds = sorted({*first, *range(min(11, len(old)))})
        predicted, dynamic = [], []
        for effort, given in zip(rounds, session(old_tool, wanted[old], {}, rounds), strict=True):
            if effort in first:
                start = {int(old[friend]): allow for friend, allow in given.items()}
                later = [right(tool, wanted, answers) for answers in session(tool, wanted, start, more)]
                predicted.append(later[0][new].mean())
                dynamic.append(area(more, [each.mean() for each in later]))
        yield Result(
            (area(points, static), area(first, dynamic), area(first, predicted)),
            np.interp(range(PLOTTED + 1), points, static),
            float(min(wanted.mean(), 1 - wanted.mean())),
        )


def results(kind: type[Tool], egos: Sequence[Ego], features: str) -> list[Result]:
    return [result for ego in egos for result in measure(kind, FEATURES[features](ego), ego.tasks)]


def cell(values: Sequence[float], paper: float | None) -> str:
    ours = f"{np.mean(values):.3f} ± {np.std(values):.2f}" if values else "no task"
    return ours + (f" ({paper:.2f})" if paper else "")


def score_cells(found: Sequence[Result], paper: Sequence[float | None]) -> dict[str, object]:
    return {name: cell([each.scores[n] for each in found], paper[n]) for n, name in enumerate(SCORES)}


def plot(curves: dict[str, Floats], path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for (name, curve), style in zip(curves.items(), ("-", "--", "-.", ":"), strict=True):
        axes.plot(curve, style, label=name)
    axes.plot(25, 0.9, "k^", label="DTree-Active on the paper's own data: over 0.90")
    axes.set(xlabel="Friends asked about", ylabel="Mean setting accuracy", xlim=(0, PLOTTED), ylim=(0.65, 1))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)


def compare_tools(egos: Sequence[Ego], plot_path: Path | None) -> None:
    found = {name: results(kind, egos, "Community") for name, kind in TOOLS.items()}
    curves = {name: np.mean([each.curve for each in runs], axis=0) for name, runs in found.items()}
    unknown = (None, None, None)
    print_table(
        "Tool",
        {
            name: score_cells(runs, PAPER_SCORES.get(name, unknown))
            | {"questions to 90%": effort_to_90(curves[name]), "accuracy at 25": curves[name][25]}
            for name, runs in found.items()
        },
    )
    ours, theirs = ([each.scores for each in found[name]] for name in ("WhoSees", "DTree-Active"))
    print("\nPaired t-test of WhoSees against DTree-Active, p:", ttest_rel(ours, theirs).pvalue)
    print_table(
        "S_static by the smaller class",
        {
            name: {
                f"{low:.0%} to {high:.0%}": cell(
                    [r.scores[0] for r in runs if low < r.minority <= high], paper
                )
                for (low, high), paper in zip(SKEWS, PAPER_SKEWS.get(name, unknown), strict=True)
            }
            for name, runs in found.items()
        },
    )
    print("\nTasks in each:", [sum(a < r.minority <= b for r in found["WhoSees"]) for a, b in SKEWS])
    if plot_path:
        plot(curves, plot_path)


def compare_features(egos: Sequence[Ego]) -> None:
    profiled = [ego for ego in egos if any(ego.profiles)]
    print_table(
        "Features",
        {
            f"{tool}, {name}": score_cells(
                results(TOOLS[tool], profiled, name), (None,) * 3 if tool == "WhoSees" else PAPER_SCORES[name]
            )
            for tool in ("WhoSees", "DTree-Active")
            for name in FEATURES
        },
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--plot", type=Path, help="where to save the effort-accuracy plot")
    parser.add_argument("--only", choices=("tools", "features"))
    parser.add_argument("--up-to", type=int, default=MAX_FRIENDS, help="leave out egos with more friends")
    options = parser.parse_args()
    egos = [ego for ego in load(options.shared) if ego.size <= options.up_to]
    print(f"{len(egos)} egos, {sum(any(ego.profiles) for ego in egos)} of them with profiles")
    if options.only != "features":
        compare_tools(egos, options.plot)
    if options.only != "tools":
        compare_features(egos)


if __name__ == "__main__":
    main()
