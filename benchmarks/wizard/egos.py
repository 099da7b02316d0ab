"""The ego networks of McAuley and Leskovec, and simulated users who answer from their owners' circles."""

import argparse
import json
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whosees.circles.diffusion import diffuse
from whosees.circles.graph import Bools, Floats, FriendGraph, Trait, friend_graph, number_friends
from whosees.wizard.belief import Belief
from whosees.wizard.choice import best_friend
from whosees.wizard.prior import Prior, Weights

Edges = list[tuple[int, int]]


@dataclass(frozen=True)
class Ego:
    size: int
    edges: Edges
    profiles: list[list[Trait]]
    """Empty lists where the data has none."""
    tasks: list[Bools]
    """Whom the owner would allow: one to three of their circles, or everyone else."""

    def graph(
        self, edges: Edges | None = None, profiles: bool = True, together: Iterable[Sequence[int]] = ()
    ) -> FriendGraph:
        return friend_graph(
            number_friends(range(self.size)),
            self.edges if edges is None else edges,
            self.profiles if profiles else [[]] * self.size,
            together,
        )

    def seen_from(self, opened: Iterable[int]) -> Edges:
        """The edges that these friends' mutual-friends lists show."""
        lists = set(opened)
        return [(a, b) for a, b in self.edges if a in lists or b in lists]

    def random_lists(self, count: int, seed: int = 0) -> Edges:
        return self.seen_from(random.Random(seed).sample(range(self.size), min(count, self.size)))

    def posts(self) -> list[list[int]]:
        """Simulated, as the data has no activity: each names a friend and up to three who know them."""
        rng, links = random.Random(0), self.graph().links
        posts = []
        for friend in rng.choices(range(self.size), k=self.size // 2):
            known = links[[friend]].indices.tolist()
            posts.append([friend, *rng.sample(known, min(len(known), rng.randint(1, 3)))])
        return posts


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("shared", type=Path, help="the folder that holds data/egos.jsonl")
    return parser


def load(shared: Path) -> list[Ego]:
    egos = []
    for row in map(json.loads, (shared / "data/egos.jsonl").read_text().splitlines()):
        size = row["friends"]
        profiles = [
            [(field, value) for field, values in profile.items() for value in values]
            for profile in row["profiles"] or [{}] * size
        ]
        tasks = [
            np.isin(np.arange(size), members) != ((size + number) % 2 == 1)
            for number, members in enumerate(row["tasks"])
        ]
        egos.append(Ego(size, [(a, b) for a, b in row["edges"]], profiles, tasks))
    return egos


def prior_of(graph: FriendGraph, weights: Weights | None = None) -> Prior:
    return Prior(graph, diffuse(graph.links), weights)


def interview(
    prior: Prior, wanted: Bools, earlier: Sequence[Belief] = (), seed: int = 0
) -> Iterator[tuple[dict[int, bool], Belief]]:
    """The answers and the belief after 0, 1, 2... questions. Repeats itself once all are answered."""
    answers: dict[int, bool] = {}
    while True:
        belief = Belief(prior, answers, earlier)
        yield dict(answers), belief
        if len(answers) < prior.size:
            friend = best_friend(belief, ~belief.answered, seed)
            answers[friend] = bool(wanted[friend])


def curves(
    prior: Prior, wanted: Bools, questions: int, earlier: Sequence[Belief] = (), seed: int = 0
) -> Floats:
    """Rows: the share right, and the share wrongly allowed. Columns: 0 to `questions` questions."""
    steps = zip(range(questions + 1), interview(prior, wanted, earlier, seed), strict=False)
    return np.array([shares(belief.allow, wanted) for _, (_, belief) in steps]).T


def shares(allow: Bools, wanted: Bools) -> tuple[float, float]:
    return float((allow == wanted).mean()), float((allow & ~wanted).mean())


def effort_to_90(accuracy: Floats) -> str:
    return str(np.argmax(accuracy >= 0.9)) if accuracy.max() >= 0.9 else f"over {len(accuracy) - 1}"


def headline(runs: Sequence[Floats]) -> dict[str, object]:
    right, leaked = np.mean(runs, axis=0)
    return {
        "questions to 90%": effort_to_90(right),
        "accuracy at 10": right[10],
        "accuracy at 25": right[25],
        "wrongly allowed at 25": leaked[25],
    }


def print_table(title: str, rows: Mapping[str, Mapping[str, object]]) -> None:
    columns = list(next(iter(rows.values())))
    print(f"\n| {title} | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name, row in rows.items():
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row.values())
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
