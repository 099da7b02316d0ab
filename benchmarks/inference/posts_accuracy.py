"""Precision and recall for each attribute, by (post, attribute), as a Markdown table.

python -m benchmarks.inference.posts_accuracy SHARED
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from training.text.corpus import Example, labelled
from whosees.inference.engine import Engine
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES

ALL = "**all**"


class Row(NamedTuple):
    item: Item
    must: set[str]
    may: set[str]


def graded(path: Path) -> list[Row]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Row(Item("", row["text"]), set(row["must"]), set(row["may"])) for row in rows]


def development(examples: Iterable[Example]) -> list[Row]:
    return [
        Row(
            Item("", example.text, "incidental" if example.incidental else "post"),
            {mark.attribute for mark in example.marks if not mark.arguable},
            # The training labels leave out what rules find.
            {mark.attribute for mark in example.marks if mark.arguable}
            | {"phone", "email", "account_number"},
        )
        for example in examples
    ]


def tally(engine: Engine, rows: list[Row]) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for row, reading in zip(rows, engine.read([row.item for row in rows], clues=False), strict=True):
        found = {finding.attribute for finding in reading.findings}
        outcomes = {"hit": found & row.must, "miss": row.must - found, "wrong": found - row.must - row.may}
        for outcome, attributes in outcomes.items():
            counts.update((key, outcome) for attribute in attributes for key in (attribute, ALL))
    return counts


def cell(counts: Counter[tuple[str, str]], attribute: str) -> str:
    hit, miss, wrong = (counts[attribute, outcome] for outcome in ("hit", "miss", "wrong"))
    precision, recall = (f"{hit / total:.2f}" if total else "–" for total in (hit + wrong, hit + miss))
    return f"{precision} / {recall} ({hit + miss})" if hit + miss + wrong else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    shared = parser.parse_args().shared
    held_out = [example for example in labelled(shared) if example.held_out]
    sets = {
        "Graded, real": graded(shared / "data/posts-real.jsonl"),
        "Graded, written": graded(shared / "data/posts-written.jsonl"),
        "Development, own posts": development(example for example in held_out if not example.incidental),
        "Development, others' posts": development(example for example in held_out if example.incidental),
    }
    engine = Engine()
    tallies = [tally(engine, rows) for rows in sets.values()]
    print("| Attribute |", " | ".join(sets), "|\n|" + "---|" * (len(sets) + 1))
    for attribute in (ALL, *ATTRIBUTES):
        if any(cells := [cell(counts, attribute) for counts in tallies]):
            print(f"| {attribute} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
