"""Turns the words for a job into a plain English title."""

import tomllib
from functools import cache
from pathlib import Path

from whosees.inference.phrases import PhraseBook, listed, stems


@cache
def titles() -> PhraseBook[str]:
    book = PhraseBook[str]()
    for title, row in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
        for name in (title, *listed(row["names"])):
            book.add(stems(name), title)
    return book


def resolve_occupation(words: str) -> str | None:
    """None when the words hold no job title that we know."""
    return next((found[0] for _, _, found in titles().find(stems(words))), None)
