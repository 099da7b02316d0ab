"""Picks out the place that a tagged phrase is about."""

import re
from collections.abc import Iterator

from whosees.inference.phrases import WORD, folded
from whosees.inference.places import gazetteer, resolve_place

_PREPOSITIONS = frozenset(("in", "to", "from", "at", "of", "near", "visited", "visiting"))
_ALSO_CITIES = ("LA", "DC", "NY")
# Each of these is a town somewhere. It is meant only where its country or state follows.
_MOSTLY_WORDS = frozenset(
    folded(
        "airport along alot anthem asia bake bank bar bay bear bell best boom bow brick buy can cat central "
        "clay coin come date delta dig drama fate federal forest fountain gap gay god goes golden green hail "
        "hire hit holiday hook horn humble independence jam lend lens liberal liberty man manage manga mango "
        "march marks metro mile mine mission mon most much nan normal of officer opportunity pace paradise "
        "pearl peer pen police pop rich rota sake salt same save say semi spring sunrise sunset superior "
        "surprise tank temple than time tire to union university wedding yoga young"
    )
)
_TOWNS_WITH_A_CAPITAL = frozenset(folded("bath bend deal male mobile orange reading rugby sale split van"))
_JOURNEY = re.compile(r"\b(?:from|left|leaving) [^.!?;]{2,40}? (?:to|for) (?P<end>[^.!?;]+)", re.IGNORECASE)


def place_in(words: str) -> tuple[str, str] | None:
    """The words for it, and its usual name."""
    return next(((name, place) for name in _candidates(words) if (place := place_named(name))), None)


def destination_in(words: str, following: str) -> tuple[str, str] | None:
    """In "moved from Leeds to Bristol" it is Bristol, even where the tag ends before that."""
    journey = _JOURNEY.search(words + following)
    is_tagged = journey and journey.start() < len(words)
    return (journey and is_tagged and place_in(f"to {journey['end']}")) or place_in(words)


def place_named(name: str) -> str | None:
    words = folded(name)
    if len(name) == 2 and name not in _ALSO_CITIES and words in gazetteer().states:
        return "United States" if name.isupper() else None
    place = resolve_place(name)
    town = (place or "").partition(",")[0].lower()
    is_a_word = town in _MOSTLY_WORDS or (town in _TOWNS_WITH_A_CAPITAL and name.islower())
    return None if is_a_word and not _names_a_region(words) else place


def _names_a_region(words: tuple[str, ...]) -> bool:
    known = gazetteer()
    return any(words[at:] in known.countries or words[at:] in known.states for at in range(1, len(words)))


def _candidates(words: str) -> Iterator[str]:
    """Runs of words that stand where a name would, longest first. Many towns are also plain words."""
    found = list(WORD.finditer(words))[:12]
    for length in range(min(len(found), 4), 0, -1):
        for at in range(len(found) - length + 1):
            first = found[at]
            introduced = at > 0 and found[at - 1][0].lower() in _PREPOSITIONS
            capital = first[0][0].isupper() and (at > 0 or len(found) <= 2)
            if introduced or capital or length == len(found):
                yield words[first.start() : found[at + length - 1].end()]
