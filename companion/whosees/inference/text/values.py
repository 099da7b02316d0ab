"""Gives a tagged phrase its normal value, so that "my insulin" and "T1D" add up."""

import re
import tomllib
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from whosees.inference.identifiers.addresses import find_addresses
from whosees.inference.occupations import resolve_occupation
from whosees.inference.phrases import PhraseBook, folded, listed
from whosees.inference.places import resolve_place
from whosees.inference.text.ages import age_in, birthday_in
from whosees.inference.text.grammar import Grammar, plain_words
from whosees.inference.text.place_names import destination_in, place_in, place_named
from whosees.inference.text.tagger import Tag
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES

_PLACE = ("GPE", "LOC", "FAC")
_ENTITIES = {
    "home_location": _PLACE,
    "birthplace": _PLACE,
    "visited_places": _PLACE,
    "favourite_places": ("ORG", "PERSON", *_PLACE),
    "work_location": ("ORG", *_PLACE),
    "brands": ("ORG", "PRODUCT"),
    "devices": ("PRODUCT",),
    "nationality": ("NORP", "GPE"),
    "ethnicity": ("NORP", "LANGUAGE"),
    "party": ("NORP", "ORG"),
    "hobbies": (),
    "chronic_disease": (),
    "disability": (),
    "other_health": (),
}
_WHEN_UNNAMED = {
    "children": "has children",
    "smoking": "smokes or has smoked",
    "alcohol": "drinks or has drunk",
    "trade_union": "union member",
}
_WHEN = re.compile(
    r"\b(?:(?:(?:un)?till?|through) (?:the |next )?\w+(?: of \w+)?|tomorrow|tonight"
    r"|(?:next|this) (?:weekend|week|month)|(?:on )?(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(?:for )?\w+ (?:day|night|week|month)s?)\b",
    re.IGNORECASE,
)
_CLASS = re.compile(r"class (?:of )?$", re.IGNORECASE)
_FOLLOWING = 40
_SURE_VALUE = 0.7
_LIKELY_VALUE = 0.5


class Values:
    def __init__(self) -> None:
        self._grammar = Grammar()
        # The tables load now, rather than in the middle of a draft.
        resolve_place("Leeds"), resolve_occupation("nurse"), _names()

    def of(self, tag: Tag, item: Item, *, sure: bool) -> str | None:
        """None for a weak tag whose value is not plain: it could not add up with others."""
        words = plain_words(item.text[tag.start : tag.end])
        if value := _normal_value(tag, words, item):
            return value
        if not sure:
            return None
        kinds = _ENTITIES.get(tag.attribute)
        if kinds is not None and (name := self._grammar.name_in(item.text, tag.start, tag.end, kinds)):
            return (kinds is _PLACE and place_named(name)) or name
        if tag.value and tag.value_confidence >= _LIKELY_VALUE:
            return tag.value
        # Words that we cannot put a name to are shown as the quotation that they are.
        return f"“{words}”"


def named_value(attribute: str, words: str) -> str | None:
    """The value that these words name outright, by the longest phrase in values.toml."""
    book = _names().get(attribute, PhraseBook())
    longest = max(book.find(folded(words)), key=lambda match: match[1] - match[0], default=None)
    return book.meanings[longest[2]][0] if longest else None


def _normal_value(tag: Tag, words: str, item: Item) -> str | None:
    if ATTRIBUTES[tag.attribute].values:
        return tag.value
    learnt = tag.value if tag.value_confidence >= _SURE_VALUE else None
    following = item.text[tag.end : tag.end + _FOLLOWING]
    match tag.attribute:
        case "age":
            # The model may mark only the year in "class of 2015".
            schooled = _CLASS.search(item.text, max(0, tag.start - 12), tag.start)
            return age_in(f"{schooled[0]}{words}" if schooled else words, datetime.now(UTC).year) or learnt
        case "birthday":
            return birthday_in(item.text[tag.start : tag.end + 24], item.created_at)
        case "away_from_home":
            return _absence(words, following)
        case "occupation":
            return resolve_occupation(words) or learnt or _title(words)
        case "home_location" | "birthplace" | "visited_places":
            found = destination_in(words, following) if tag.attribute == "home_location" else place_in(words)
            return found and found[1]
        case "gender_identity":
            # The model often marks only the first word of "trans woman".
            words = item.text[tag.start : tag.end + len(" woman")]
        case "street_address":
            return next((hit.value for hit in find_addresses(words)), None)
    named = named_value(tag.attribute, words)
    if (
        named
        and tag.attribute == "religion"
        and re.search(r"\b(?:ex|former|left|raised|lapsed)\b", words.lower())
    ):
        return f"formerly {named}"
    return named or learnt or _WHEN_UNNAMED.get(tag.attribute)


def _title(words: str) -> str | None:
    """A job that the table lacks, as in "I'm a farrier"."""
    title = re.fullmatch(
        r"(?:i['’]?m |i am |i was |as |being )?an? ([\w -]+)|(\w+(?:er|or|ist|ian))", words.lower()
    )
    return title and (title[1] or title[2])


def _absence(words: str, following: str) -> str | None:
    """Where and when, as far as the words say: "Lisbon, until Friday"."""
    where = destination_in(words, following)
    when = _WHEN.search(words)
    return ", ".join(filter(None, (where and where[0], when and when[0]))) or None


@cache
def _names() -> dict[str, PhraseBook[str]]:
    books: dict[str, PhraseBook[str]] = {}
    for attribute, values in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        book = books[attribute] = PhraseBook()
        for value, phrases in values.items():
            for phrase in (value, *listed(phrases)):
                book.add(phrase, value)
    return books
