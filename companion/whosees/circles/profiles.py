"""What a person's profile offers for telling circles apart."""

import re
from collections.abc import Iterator

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from whosees.circles.graph import Trait
from whosees.model.records import Person

BIO = "bio"
SURNAME = "surname"
SERVER = "server"
FOLLOWING = "following"

_LINK = re.compile(r"https?://\S+|@\S+")
_WORD = re.compile(r"[^\W\d_]{3,30}")
_LONGEST_BIO = 1_000
_FOLLOWING = {
    (True, True): "You follow each other",
    (True, False): "You don't follow back",
    (False, True): "Doesn't follow you",
}


def traits_of(person: Person) -> Iterator[Trait]:
    for field, values in (person.fields or {}).items():
        yield from ((field, value) for value in values)
    for word in _WORD.findall(_LINK.sub(" ", (person.bio or "")[:_LONGEST_BIO])):
        if word.lower() not in ENGLISH_STOP_WORDS:
            yield BIO, word
    if len(names := person.name.split()) > 1 and _WORD.search(names[-1]):
        yield SURNAME, names[-1]
    if server := (person.handle or "").lstrip("@").partition("@")[2]:
        yield SERVER, server
    if following := _FOLLOWING.get((bool(person.follows_me), bool(person.followed_by_me))):
        yield FOLLOWING, following
