"""Reads signs.toml: the words in a page's name, and the linked sites, that suggest something."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from whosees.inference.clues.cues import Hint
from whosees.inference.phrases import listed


def signs(kind: Literal["names", "domains"]) -> Iterator[tuple[str, Hint]]:
    for table in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))[kind]:
        for value, phrases in table["values"].items():
            hint = Hint(table["attribute"], value, table["confidence"])
            yield from ((phrase, hint) for phrase in listed(phrases))
