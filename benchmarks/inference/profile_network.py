"""Label propagation against a majority vote, on the ego networks that have profiles.

python -m benchmarks.inference.profile_network SHARED

Ten users give few cases, so each friend with 15 or more mutual friends also stands in as a user.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import networkx as nx

from whosees.inference.mechanism import Presence
from whosees.inference.network import Network

FIELDS = {
    "location": "home",
    "hometown": "hometown",
    "work_employer": "work",
    "education_school": "education",
}
Profile = dict[str, list[str]]


def users(shared: Path) -> Iterator[tuple[str, "nx.Graph[str]", dict[str, Profile], Profile]]:
    for ego in map(json.loads, (shared / "data/egos.jsonl").read_text().splitlines()):
        if ego["profiles"]:
            profiles = {str(friend): profile for friend, profile in enumerate(ego["profiles"])}
            graph: nx.Graph[str] = nx.Graph((str(a), str(b)) for a, b in ego["edges"])
            graph.add_nodes_from(profiles)
            yield "users", graph, profiles, ego["own_profile"]
            for friend in list(profiles)[::3]:
                if len(graph[friend]) >= 15:
                    yield "stand-ins", nx.Graph(graph.subgraph(graph[friend])), profiles, profiles[friend]


def main(shared: Path) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    by_confidence = defaultdict(list)
    for group, graph, profiles, own in users(shared):
        for coded in FIELDS.keys() & own.keys():
            for friend, fields in graph.nodes(data=True):
                fields.clear()
                fields[FIELDS[coded]] = profiles[friend].get(coded, [])
            votes = Counter(value for friend in graph for value in profiles[friend].get(coded, []))
            tallies[group]["cases"] += 1
            for guess in Network().infer(Presence([], graph)):
                right = guess.value in own[coded]
                majority = min(votes, key=lambda value: (-votes[value], value))
                tallies[group].update(guessed=1, propagation=right, majority=majority in own[coded])
                by_confidence[int(guess.confidence * 5) / 5].append((guess.confidence, right))
    for group, tally in tallies.items():
        print(group, dict(tally))
    for _, guesses in sorted(by_confidence.items()):
        confidence, accuracy = (sum(column) / len(guesses) for column in zip(*guesses, strict=True))
        print(f"confidence {confidence:.2f}: {accuracy:.2f} right of {len(guesses)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
