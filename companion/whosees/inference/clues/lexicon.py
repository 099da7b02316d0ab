"""Builds one phrase book from what we know of places, jobs and everyday life."""

import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from whosees.inference.clues.cues import Cue, Hint, Jargon, Place, Plain, Title, Trade
from whosees.inference.occupations import NOT_IN_WORK, occupations
from whosees.inference.phrases import PhraseBook, folded, listed
from whosees.inference.places import gazetteer, local_knowledge

LEARNED = Path(__file__).with_name("learned.json")

_PLACE_WEIGHTS = {"names": 0.04, "regions": 0.03, "people": 0.025, "local": 0.1, "famous": 0.04}
_JOB_WEIGHTS = {"names": 0.07, "trades": 0.03, "jargon": 0.12, "topics": 0.025}
_RELATED_WEIGHT = 0.06
# Uses per million words of everyday posts, at which a phrase says half as much.
_COMMON = 120


def _key_of(phrase: str) -> str:
    return " ".join(folded(phrase))


@cache
def lexicon() -> PhraseBook[Cue]:
    learned = json.loads(LEARNED.read_text(encoding="utf-8"))
    rarity = {phrase: _COMMON / (_COMMON + uses) for phrase, uses in learned["uses_per_million"].items()}
    book = PhraseBook[Cue]()
    for phrase, cue in written_cues(rarity):
        book.add(phrase, cue)
    for title, words in learned["related_words"].items():
        for word, closeness in words.items():
            book.add(word, Jargon(_job_hint(title, _RELATED_WEIGHT * closeness * rarity.get(word, 1))))
    return book


def written_cues(rarity: dict[str, float]) -> Iterator[tuple[str, Cue]]:
    return chain(_life_cues(), _place_cues(rarity), _job_cues(rarity))


def _life_cues() -> Iterator[tuple[str, Cue]]:
    for row in tomllib.loads(Path(__file__).with_name("life.toml").read_text(encoding="utf-8"))["cues"]:
        cues = [Plain(Hint(a, *pair)) for a, values in row["says"].items() for pair in values.items()]
        yield from ((phrase, cue) for phrase in listed(row["phrases"]) for cue in cues)


def _place_cues(rarity: dict[str, float]) -> Iterator[tuple[str, Cue]]:
    countries = gazetteer().country_names
    places = {name: local_knowledge()["countries"].get(code, {}) for code, name in countries.items()}
    for key, row in local_knowledge()["cities"].items():
        city, code = key.split(", ")
        places[f"{city}, {countries[code]}"] = row
    for place, row in places.items():
        name = place.partition(",")[0]
        name = f"^{name}" if name in _ALSO_WORDS else name
        for kind, phrases in (row | {"names": f"{name}, {row.get('names', '')}"}).items():
            for phrase in listed(phrases):
                weight = _PLACE_WEIGHTS[kind] * rarity.get(_key_of(phrase), 1)
                yield phrase, Place(place, weight, "^" in phrase)


_ALSO_WORDS = {
    "Nice",
    "Turkey",
    "Chad",
    "Jersey",
    "Reunion",
    "Cork",
    "Buffalo",
    "Phoenix",
    "Cologne",
    "Guinea",
}


def _job_cues(rarity: dict[str, float]) -> Iterator[tuple[str, Cue]]:
    jobs = occupations()
    for kind, weight in _JOB_WEIGHTS.items():
        users = defaultdict(list)
        for title, job in jobs.items():
            own_name = (title,) if kind == "names" else ()
            for phrase in {*own_name, *listed(getattr(job, kind))}:
                users[_key_of(phrase)].append(title)
        for phrase, titles in users.items():
            largest = max(jobs[title].share for title in titles)
            for title in titles:
                # A phrase that several jobs use points most at the commonest.
                share = (jobs[title].share / largest / len(titles) ** 0.5) ** 0.5
                hint = _job_hint(title, weight * share * rarity.get(phrase, 1))
                yield (
                    phrase,
                    Title(hint)
                    if kind == "names"
                    else Trade(hint, share)
                    if kind == "trades"
                    else Jargon(hint),
                )


def _job_hint(title: str, weight: float) -> Hint:
    return Hint("employment" if title in NOT_IN_WORK else "occupation", title, weight)
