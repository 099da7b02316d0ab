"""Builds one phrase book from what we know of places, jobs and everyday life."""

import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from whosees.inference.clues.cues import Cue, Hint, Jargon, Place, Plain, Title, Trade
from whosees.inference.clues.tasks import TaskBook
from whosees.inference.occupations import NOT_IN_WORK, occupations
from whosees.inference.phrases import PhraseBook, key_of, listed
from whosees.inference.places import gazetteer, local_knowledge

LEARNED = Path(__file__).with_name("learned.json")

_PLACE_WEIGHTS = {"names": 0.04, "regions": 0.03, "people": 0.025, "local": 0.1, "famous": 0.04}
_JOB_WEIGHTS = {"names": 0.07, "trades": 0.03, "jargon": 0.12, "topics": 0.025}
_RELATED_WEIGHT = 0.06
_TASK_WEIGHT = 0.09
_HASHTAG_WEIGHT = 0.3
# Uses per million words of everyday posts, at which a phrase says half as much.
_COMMON = 120
_ORDINARY_JOB_SHARE = 4
_NAMES_THAT_ARE_WORDS = frozenset(
    {"Nice", "Turkey", "Chad", "Jersey", "Reunion", "Cork", "Buffalo", "Phoenix", "Cologne", "Guinea"}
)

Uses = dict[str, int]


@cache
def phrase_book() -> PhraseBook[Cue]:
    learned = json.loads(LEARNED.read_text(encoding="utf-8"))
    uses: Uses = learned["uses_per_million"]
    book = PhraseBook[Cue]()
    for phrase, cue in written_cues(uses):
        book.add(phrase, cue)
    for title, words in learned["related_words"].items():
        for word, closeness in words.items():
            book.add(word, _jargon(_job_hint(title, _RELATED_WEIGHT * closeness, uses.get(word, 0))))
    return book


@cache
def task_book() -> TaskBook:
    book = TaskBook()
    for task, title, share in _job_phrases("tasks"):
        verb, thing = task.split()
        book.add(verb, thing, _jargon(_job_hint(title, _TASK_WEIGHT * share, 0)))
    return book


def written_cues(uses: Uses) -> Iterator[tuple[str, Cue]]:
    return chain(_life_cues(), _place_cues(uses), _job_cues(uses))


def _life_cues() -> Iterator[tuple[str, Cue]]:
    tables = tomllib.loads(Path(__file__).with_name("life.toml").read_text(encoding="utf-8"))
    for kind, rows in tables.items():
        for row in rows:
            says = tuple(Hint(a, *pair) for a, values in row["says"].items() for pair in values.items())
            cue = Title(*says) if kind == "labels" else Plain(says)
            yield from ((phrase, cue) for phrase in listed(row["phrases"]))


def _place_cues(uses: Uses) -> Iterator[tuple[str, Cue]]:
    countries = gazetteer().country_names
    places = {name: local_knowledge()["countries"].get(code, {}) for code, name in countries.items()}
    for key, row in local_knowledge()["cities"].items():
        city, code = key.split(", ")
        places[f"{city}, {countries[code]}"] = row
    for place, row in places.items():
        name = place.partition(",")[0]
        names = f"{'^' * (name in _NAMES_THAT_ARE_WORDS)}{name}, {row.get('names', '')}"
        for kind, phrases in (row | {"names": names}).items():
            for phrase in listed(phrases):
                needs_capital = "^" in phrase
                rarity = 1 if needs_capital else _COMMON / (_COMMON + uses.get(key_of(phrase), 0))
                yield phrase, Place(place, _PLACE_WEIGHTS[kind] * rarity, needs_capital)


def _job_cues(uses: Uses) -> Iterator[tuple[str, Cue]]:
    for kind, weight in _JOB_WEIGHTS.items():
        for phrase, title, share in _job_phrases(kind):
            hint = _job_hint(title, weight * share, uses.get(phrase, 0))
            if kind == "names":
                yield phrase, Title(hint)
            else:
                yield phrase, Trade(hint, share) if kind == "trades" else _jargon(hint)
    for title in occupations():
        for hashtag in listed(title.replace(" ", "") + "(life|problems)"):
            yield hashtag, Jargon(_job_hint(title, _HASHTAG_WEIGHT, 0))


def _job_phrases(kind: str) -> Iterator[tuple[str, str, float]]:
    """Each phrase of one field, with a job that uses it and that job's share in it."""
    jobs = occupations()
    users: dict[str, list[str]] = defaultdict(list)
    for title, job in jobs.items():
        phrases = f"{title}, {job.names}" if kind == "names" else getattr(job, kind)
        for phrase in dict.fromkeys(map(key_of, listed(phrases))):
            users[phrase].append(title)
    for phrase, titles in users.items():
        largest = max(jobs[title].share for title in titles)
        for title in titles:
            # A phrase that several jobs use points most at the commonest.
            yield phrase, title, (jobs[title].share / largest / len(titles) ** 0.5) ** 0.5


# Most phrases of a job weigh the same, so they share one cue.
_jargon = cache(Jargon)


def _job_hint(title: str, weight: float, uses: int) -> Hint:
    """The fewer people do a job, the less a common word says about it."""
    common = _COMMON * occupations()[title].share / _ORDINARY_JOB_SHARE
    return Hint(
        "employment" if title in NOT_IN_WORK else "occupation", title, weight * common / (common + uses)
    )
