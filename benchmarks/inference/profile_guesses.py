"""The across-posts mechanisms: honesty of their confidences, noise on everyday posts, and cost.

python -m benchmarks.inference.profile_guesses SHARED
"""

import json
import random
import runpy
import sys
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import networkx as nx

from training.profile.everyday import everyday_posts
from whosees import Auditor
from whosees.inference.clues import Clues
from whosees.inference.hours import PostingHours
from whosees.inference.likes import Likes
from whosees.inference.mechanism import Mechanism, Presence
from whosees.inference.network import Network
from whosees.inference.personality import Personality
from whosees.model.findings import evidence_of
from whosees.model.items import Item
from whosees.model.records import MAX_TEXT
from whosees.score.belief import confidence

POSTS, FRIENDS = 20_000, 2_000


def calibration(shared: Path) -> None:
    matches = runpy.run_path(str(shared / "eval/grade_profiles.py"))["matches"]
    auditor, bins = Auditor(), defaultdict(list)
    for author in map(json.loads, (shared / "data/authors.jsonl").read_text().splitlines()):
        profile = auditor.profile(author["posts"])
        for attribute in profile.keys() & author["truth"].keys():
            value, sure = next(iter(profile[attribute].items()))
            bins[int(sure * 5)].append(matches(attribute, value, author["truth"][attribute]))
    for fifth, right in sorted(bins.items()):
        print(f"confidence from {fifth / 5:.1f}: {sum(right) / len(right):.2f} right of {len(right)}")


def crowd(shared: Path) -> Presence:
    """Thousands of people's posts as if one person wrote them all: the worst case for stray clues."""
    chance = random.Random(0)
    start = datetime(2020, 1, 1, tzinfo=UTC)
    items = [
        Item(str(i), text, created_at=start + timedelta(days=i // 10, hours=chance.uniform(7, 24)))
        for i, text in enumerate(chance.sample(everyday_posts(shared), POSTS))
    ]
    friends = nx.relabel_nodes(nx.powerlaw_cluster_graph(FRIENDS, 25, 0.5, seed=0), str)
    for fields in friends.nodes.values():
        fields.update(
            {kind: [f"Place {chance.randrange(200)}"] for kind in ("home", "work") if chance.random() < 0.5}
        )
    return Presence(items, friends)


def noise(presence: Presence) -> None:
    clues = defaultdict(list)
    for clue in Clues().infer(presence):
        clues[clue.attribute, clue.value].append(evidence_of(clue.confidence))
    counted = Counter(
        attribute
        for (attribute, _), evidence in clues.items()
        if confidence(0, sorted(evidence, reverse=True))
    )
    print(f"{sum(map(len, clues.values())) / POSTS:.2f} clues a post; the score counts {dict(counted)}")


def cpu_ms(mechanism: Mechanism, presence: Presence) -> int:
    start = time.process_time()
    list(mechanism.infer(presence))
    return round((time.process_time() - start) * 1_000)


def main(shared: Path) -> None:
    calibration(shared)
    presence = crowd(shared)
    noise(presence)
    for mechanism in (Clues(), Likes(), PostingHours(), Network(), Personality()):
        print(f"{type(mechanism).__name__}: {cpu_ms(mechanism, presence)} ms of CPU")
    for unit in ("my wife ", "nurse in London. ", "a", '"', "married 9 years ", "www.", "@a", "\n"):
        posts = [Presence([Item("1", (unit * size)[:size])]) for size in (MAX_TEXT // 10, MAX_TEXT)]
        print(
            f"{unit!r} to 10,000 and 100,000 characters:",
            [cpu_ms(Clues(), p) + cpu_ms(Likes(), p) for p in posts],
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
