"""Reads model-written posts that stand under headers in brackets."""

import re
from collections.abc import Iterator
from pathlib import Path


def sections(folder: str) -> Iterator[tuple[str, list[str]]]:
    """Each header in the files of a folder beside this one, with its posts."""
    for path in sorted(Path(__file__).with_name(folder).glob("*.txt")):
        _, *parts = re.split(r"^\[(.+)\]\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        yield from zip(parts[::2], map(str.splitlines, parts[1::2]), strict=True)
