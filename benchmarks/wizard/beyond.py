"""What the wizard adds to the paper: cards, transfer between topics, sureness and partial graphs."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from benchmarks.wizard.egos import (
    Edges,
    Ego,
    arguments,
    curves,
    effort_to_90,
    headline,
    interview,
    load,
    print_table,
    prior_of,
)
from whosees.circles.graph import Bools
from whosees.circles.hierarchy import Hierarchy
from whosees.circles.mapping import worth_opening
from whosees.wizard.belief import Belief
from whosees.wizard.choice import best_card
from whosees.wizard.prior import Prior
from whosees.wizard.settings import Settings

CARDS = 8
QUESTIONS = 45
CHANGED = 0.02
UNRELATED_BELOW = 0.3


def settings_in(prior: Prior, wanted: Bools, earlier: Sequence[Belief] = ()) -> Iterator[Settings]:
    nobody = np.zeros(prior.size, bool)
    return (
        Settings("some", belief, given, len(given), nobody, nobody)
        for given, belief in interview(prior, wanted, earlier)
    )


def at_stop(prior: Prior, wanted: Bools, earlier: Sequence[Belief] = ()) -> Settings:
    return next(settings for settings in settings_in(prior, wanted, earlier) if settings.enough)


def cards(egos: Sequence[Ego]) -> None:
    runs = []
    for ego in egos:
        graph = ego.graph()
        prior, circles = prior_of(graph), Hierarchy(graph, [""] * ego.size).widest
        for wanted in ego.tasks:
            answers: dict[int, bool] = {}
            belief, clicks, run = Belief(prior, answers), 0, []
            for _ in range(CARDS):
                if len(answers) < ego.size:
                    card = best_card(belief, ~belief.answered, circles)
                    # A click for each wrong tick, and one to confirm.
                    clicks += int((belief.allow[card] != wanted[card]).sum()) + 1
                    answers |= {friend: bool(wanted[friend]) for friend in card}
                    belief = Belief(prior, answers)
                run.append([(belief.allow == wanted).mean(), clicks, len(answers)])
            runs.append(run)
    print_table(
        "Cards",
        {
            str(number): {"accuracy": right, "clicks": f"{clicks:.1f}", "faces": f"{faces:.1f}"}
            for number, (right, clicks, faces) in enumerate(np.mean(runs, axis=0), 1)
        },
    )


def second_topics(ego: Ego, first: Bools) -> Iterator[tuple[str, Bools]]:
    random = np.random.default_rng(int(first.sum()))
    yield f"similar: {CHANGED:.0%} of friends changed", first ^ (random.random(ego.size) < CHANGED)
    for other in ego.tasks:
        likeness = np.corrcoef(first, other)[0, 1]
        if abs(likeness) < UNRELATED_BELOW:
            yield "unrelated: other circles", other
        elif abs(likeness) > 0.7 and (other != first).any():
            yield "similar: mostly the same circles", other if likeness > 0 else ~other


def transfer(egos: Sequence[Ego]) -> None:
    runs: dict[str, list[np.ndarray]] = {}
    for ego in egos:
        prior, known = prior_of(ego.graph()), {}
        for first in ego.tasks:
            earlier = at_stop(prior, first).belief
            assert earlier
            for kind, second in second_topics(ego, first):
                if (key := second.tobytes()) not in known:
                    known[key] = curves(prior, second, 32)[0]
                runs.setdefault(kind, []).append(
                    np.array([known[key], curves(prior, second, 32, [earlier])[0]])
                )
    print_table(
        "Questions to 90% on a second topic",
        {
            kind: {"pairs": len(pairs), "alone": effort_to_90(alone), "after the first": effort_to_90(after)}
            for kind, pairs in runs.items()
            for alone, after in [np.mean(pairs, axis=0)]
        },
    )


def sureness(egos: Sequence[Ego]) -> None:
    rows: dict[str, list[list[float]]] = {}
    for ego in egos:
        for label, edges in (("", ego.edges), (", 25 lists", ego.random_lists(25))):
            prior = prior_of(ego.graph(edges))
            for wanted in ego.tasks:
                steps = list(islice(settings_in(prior, wanted), 26))
                moments = {
                    "after 10": steps[10],
                    "after 25": steps[25],
                    "at the stop": at_stop(prior, wanted),
                }
                for name, settings in moments.items():
                    truth = (settings.allow == wanted).mean()
                    row = [len(settings.given), settings.accuracy, truth, abs(settings.accuracy - truth)]
                    rows.setdefault(name + label, []).append(row)
    print_table(
        "Sureness",
        {
            name: {"questions": f"{asked:.0f}", "estimate": estimate, "truth": truth, "mean gap": gap}
            for name, found in rows.items()
            for asked, estimate, truth, gap in [np.mean(found, axis=0)]
        },
    )


def chosen_lists(ego: Ego, count: int, counts_shown: bool) -> Edges:
    lengths = ego.graph().degree if counts_shown else np.full(ego.size, np.nan)
    opened = np.zeros(ego.size, bool)
    for _ in range(count):
        graph = ego.graph(ego.seen_from(np.flatnonzero(opened).tolist()), profiles=False)
        opened[worth_opening(graph, opened, ~opened, lengths, 1)] = True
    return ego.seen_from(np.flatnonzero(opened).tolist())


def lists(egos: Sequence[Ego]) -> None:
    runs: dict[str, list[np.ndarray]] = {}
    for ego in egos:
        for seed, wanted in enumerate(ego.tasks):
            # Friends are shuffled for each task, so that no choice is lucky or unlucky four times over.
            order = np.random.default_rng(seed).permutation(ego.size)
            place = np.argsort(order).tolist()
            edges = [(place[a], place[b]) for a, b in ego.edges]
            mixed = Ego(ego.size, edges, [ego.profiles[friend] for friend in order], [wanted[order]])
            for name, seen in {
                "15 at random": mixed.random_lists(15),
                "25 at random": mixed.random_lists(25),
                "15 chosen": chosen_lists(mixed, 15, counts_shown=True),
                "15 chosen, with no counts shown": chosen_lists(mixed, 15, counts_shown=False),
            }.items():
                runs.setdefault(name, []).append(curves(prior_of(mixed.graph(seen)), wanted[order], 25))
    print_table("Lists opened", {name: headline(found) for name, found in runs.items()})


def features(egos: Sequence[Ego]) -> None:
    runs: dict[str, list[np.ndarray]] = {}
    for ego in (ego for ego in egos if any(ego.profiles)):
        for name, graph in {
            "nothing": ego.graph([], profiles=False),
            "profiles": ego.graph([]),
            "profiles and posts": ego.graph([], together=ego.posts()),
            "connections": ego.graph(profiles=False),
            "connections and profiles": ego.graph(),
        }.items():
            prior = prior_of(graph)
            found = [curves(prior, wanted, QUESTIONS) for wanted in ego.tasks]
            runs.setdefault(name, []).extend(found)
    print_table("Known of the friends", {name: headline(found) for name, found in runs.items()})


def main() -> None:
    parts = {part.__name__: part for part in (cards, transfer, sureness, lists, features)}
    parser = arguments(__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    egos = load(options.shared)
    for name in options.only:
        parts[name](egos)


if __name__ == "__main__":
    main()
