"""What a person's profile offers for telling circles apart."""

import re
from collections.abc import Iterator
from itertools import groupby

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from whosees.circles.graph import Trait
from whosees.model.records import Person

BIO = "bio"
SURNAME = "surname"
SERVER = "server"
FOLLOWING = "following"

_LINK = re.compile(r"https?://\S+|@\S+")
_WORD = re.compile(r"[^\W\d_]{3,30}")
_TOKEN = re.compile(r"\w+|[^\w ]")
_LONGEST_BIO = 1_000
_FOLLOWING = {
    (True, True): "You follow each other",
    (True, False): "You don't follow back",
    (False, True): "Doesn't follow you",
}


def traits_of(person: Person) -> Iterator[Trait]:
    for field, values in (person.fields or {}).items():
        yield from ((field, value) for value in values)
    yield from ((BIO, keyword) for keyword in _keywords((person.bio or "")[:_LONGEST_BIO]))
    if len(names := person.name.split()) > 1 and _WORD.search(names[-1]):
        yield SURNAME, names[-1]
    if server := (person.handle or "").lstrip("@").partition("@")[2]:
        yield SERVER, server
    if following := _FOLLOWING.get((bool(person.follows_me), bool(person.followed_by_me))):
        yield FOLLOWING, following


def _keywords(bio: str) -> Iterator[str]:
    """Each telling word, and each run of capitalised ones, such as "Riverlight Choir"."""
    tokens = _TOKEN.findall(_LINK.sub(".", bio))
    words = [
        word if _WORD.fullmatch(word) and word.lower() not in ENGLISH_STOP_WORDS else "" for word in tokens
    ]
    yield from filter(None, words)
    for capitalised, run in groupby(words, key=lambda word: word[:1].isupper()):
        if capitalised and len(phrase := list(run)) > 1:
            yield " ".join(phrase)
