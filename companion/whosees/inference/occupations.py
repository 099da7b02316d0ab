"""Turns the words for a job into a plain English title."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from whosees.inference.phrases import PhraseBook, folded, listed

NOT_IN_WORK = frozenset({"student", "retired", "unemployed"})
"""Answers to "what do you do?" that are values of `employment`."""

_FAMILIES = frozenset({"engineer", "designer", "scientist", "analyst", "driver", "biologist", "manager"})
_LONGEST_TITLE = 200


@dataclass(frozen=True, slots=True)
class Occupation:
    """A row of occupations.toml, which explains each field."""

    share: int
    women: int
    education: str
    income: str
    names: str = ""
    trades: str = ""
    jargon: str = ""
    topics: str = ""
    tasks: str = ""


@cache
def occupations() -> dict[str, Occupation]:
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {title: Occupation(**row) for title, row in rows.items()}


@cache
def _titles() -> PhraseBook[str]:
    book = PhraseBook[str]()
    for title, job in occupations().items():
        for name in (title, *listed(job.names)):
            book.add(name, title)
    return book


@cache
def _trades() -> dict[tuple[str, ...], str]:
    return {
        folded(trade): title for title, job in reversed(occupations().items()) for trade in listed(job.trades)
    }


def resolve_occupation(words: str) -> str | None:
    """Takes a title ("senior ICU nurse") or a trade ("finance"). None when we know neither."""
    name = folded(words[:_LONGEST_TITLE])
    title, reach = None, None
    # In a run of titles the last is the head: a "student nurse" is a nurse.
    for start, end, key in _titles().find(name):
        if reach is not None and start > reach:
            break
        title, reach = _titles().meanings[key][0], end
    return title or _trades().get(name)


def general_title(title: str) -> str:
    """A civil engineer is an engineer. The title itself where we know no wider one."""
    head = title.rpartition(" ")[2]
    return head if head in _FAMILIES else title
