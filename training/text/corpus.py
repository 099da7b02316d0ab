"""Reads the model-written posts and the model-labelled public text. training/README.md has the formats."""

import csv
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from whosees.inference.text.rewriting import Rewritten
from whosees.model.taxonomy import ATTRIBUTES

TRAINING = Path(__file__).parent.parent
_BY_RULE = {"phone", "email", "account_number", "secret", "time_zone"}
TAGS = [id for id, row in ATTRIBUTES.items() if row.dimension != "psychology" and id not in _BY_RULE]

_MARKED = re.compile(r"\[\[(.+?)\|([^|]+?)\]\]")
_ESCAPE = re.compile(r"<U\+([0-9A-F]{4,8})>")


class Mark(NamedTuple):
    start: int
    end: int
    attribute: str
    value: str
    arguable: bool


@dataclass(frozen=True)
class Example:
    text: str
    marks: tuple[Mark, ...]
    source: str
    incidental: bool = False
    """Someone else wrote it, and the marks are about "@you"."""

    @property
    def held_out(self) -> bool:
        """The development split. It goes by the text, so it stays put as files are added."""
        return zlib.crc32(fingerprint(self.text).encode()) % (14 if self.source == "written" else 8) == 0


def fingerprint(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", html_free(text).lower())


def html_free(text: str) -> str:
    return re.sub(r"&\w+;|https?://\S+|@\w+", "", _ESCAPE.sub("", text))


def labelled(shared: Path) -> list[Example]:
    """Every example, less the texts that the graded sets hold."""
    graded = graded_texts(shared)
    examples = {
        fingerprint(example.text): example
        for example in (*written_in(TRAINING / "written"), *_public(shared))
    }
    return [example for key, example in examples.items() if key not in graded]


def graded_texts(shared: Path) -> set[str]:
    lines = (line for path in shared.glob("data/posts-*.jsonl") for line in _lines(path))
    return {fingerprint(json.loads(line)["text"]) for line in lines}


def written_in(folder: Path, fill: Callable[[str], str] = str) -> Iterator[Example]:
    for path in sorted(folder.glob("*.txt")):
        for line in _lines(path):
            if line.strip() and not line.startswith("# "):
                yield replace(parse_written(fill(line)), incidental="incidental" in path.stem)


def parse_written(line: str) -> Example:
    marks, removed = [], 0
    for match in _MARKED.finditer(line):
        start = match.start() - removed
        marks += [_mark(start, start + len(match[1]), label) for label in match[2].split(";")]
        removed += len(match[0]) - len(match[1])
    return Example(_MARKED.sub(r"\1", line), tuple(marks), "written")


def public_texts(shared: Path) -> dict[str, list[str]]:
    data = shared / "data"
    with (data / "offmychest-train.csv").open(encoding="utf-8", errors="replace", newline="") as file:
        offmychest = [row["full_text"] for row in csv.DictReader(file)]
    tweets = re.split(r"\n\s*\n", (data / "wnut17-train.conll").read_text(encoding="utf-8").strip())
    return {
        "offmychest": offmychest,
        "goemotions": [line.split("\t")[0] for line in _lines(data / "goemotions-train.tsv")],
        "wnut17": [" ".join(line.split("\t")[0] for line in tweet.split("\n")) for tweet in tweets],
    }


def _public(shared: Path) -> Iterator[Example]:
    texts = public_texts(shared)
    for path in sorted(TRAINING.glob("labels/*.tsv")):
        source = path.stem.split("-")[0]
        for line in _lines(path):
            row, _, items = line.partition("\t")
            fields = (item.split(":", 2) for item in items.split("|") if item.strip())
            marks = tuple(_mark(int(start), int(end), label) for start, end, label in fields)
            yield unescaped(Example(texts[source][int(row)], marks, source))


def unescaped(example: Example) -> Example:
    escapes = _ESCAPE.finditer(example.text)
    return edited(example, [(*match.span(), chr(int(match[1], 16))) for match in escapes])


def edited(example: Example, edits: list[tuple[int, int, str]]) -> Example:
    """Applies edits to the text, and moves the marks with it."""

    def moved(at: int) -> int:
        return at + sum(len(new) - (end - start) for start, end, new in edits if end <= at)

    marks = tuple(mark._replace(start=moved(mark.start), end=moved(mark.end)) for mark in example.marks)
    return replace(example, text=Rewritten(example.text, edits).text, marks=marks)


def _mark(start: int, end: int, label: str) -> Mark:
    attribute, _, value = label.strip().partition("=")
    if attribute.lstrip("?") not in ATTRIBUTES:
        raise ValueError(f"Unknown attribute in the label {label!r}")
    return Mark(start, end, attribute.lstrip("?"), value.strip(), attribute.startswith("?"))


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").rstrip("\n").split("\n")
