"""What liking a page, following a hashtag or joining a group suggests."""

import re
from collections.abc import Iterator
from functools import cache

from whosees.inference.clues.cues import Hint, Place, Title
from whosees.inference.clues.lexicon import phrase_book
from whosees.inference.likes.signs import signs
from whosees.inference.phrases import WORD, PhraseBook, fold, folded, singular
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES

Span = tuple[int, int]

_NAME_PART = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_OPPOSED = frozenset(folded("against anti stop ban never no not ex former defeat impeach memes parody jokes"))
_FOR_OTHERS = frozenset(
    folded("allies ally parents families carers caregivers research charity awareness studies")
)
_MEMBERSHIP = frozenset(
    folded(
        "group support community survivors warriors members network association society club fellowship "
        "living"
    )
)
_NEIGHBOURS = frozenset(
    folded(
        "group community residents neighbours neighbors neighborhood neighbourhood buy sell marketplace "
        "freecycle moms mums dads parents expats rentals housing flatshare roommates council local "
        "noticeboard runners jobs"
    )
)
_TRAVELLERS = frozenset(folded("visit travel tourism tours hotel hotels trip"))
_WORKS = frozenset(folded("movie film tv show band musician album song book fictional artist actor game"))
_BRANDS = frozenset(folded("brand product company retail clothing cosmetics cars electronics"))
_VENUES = frozenset(folded("restaurant cafe bar pub gym bakery nightclub coffee venue"))
_ALSO_NAMES = frozenset({"christian", "jesus", "islam", "pope", "gay"})
_MEMBER_BONUS = 0.25


@cache
def _names() -> PhraseBook[Hint]:
    book = PhraseBook[Hint]()
    for phrase, hint in signs("names"):
        book.add(phrase, hint)
    return book


def page_hints(like: Item) -> Iterator[tuple[Hint, Span]]:
    category = frozenset(folded(like.label or ""))
    # Films, bands and their stars are tastes, whatever their names say.
    if category & _WORKS:
        return
    name, whole = like.text.strip(), (0, len(like.text))
    if name and category & _VENUES:
        yield Hint("favourite_places", name, 0.55), whole
    elif name and category & _BRANDS:
        yield Hint("brands", name, 0.55), whole
    spans = [match.span() for match in WORD.finditer(like.text)]
    yield from _hints(like.text, spans, category)
    # Hashtags and subreddits run their words together.
    if len(spans) <= 2 and (parts := [match.span() for match in _NAME_PART.finditer(like.text)]) != spans:
        yield from _hints(like.text, parts, category)


def _hints(name: str, spans: list[Span], category: frozenset[str]) -> Iterator[tuple[Hint, Span]]:
    words = [fold(name[start:end]) for start, end in spans]
    found = list(_names().find(words))
    inside = {at for start, end, _ in found for at in range(start, end)}
    setting = category | {word for at, word in enumerate(words) if at not in inside}
    if setting & _OPPOSED:
        return
    for start, end, key in found:
        for hint in _names().meanings[key]:
            if setting & _FOR_OTHERS and ATTRIBUTES[hint.attribute].dimension in ("health", "sexuality"):
                continue
            # Christian is a first name too, and Pope a surname.
            if key in _ALSO_NAMES and len(words) == 2 and not setting & _MEMBERSHIP and words[end - 1] == key:
                continue
            bonus = _MEMBER_BONUS if setting & _MEMBERSHIP else 0
            yield hint._replace(weight=hint.weight + bonus), (spans[start][0], spans[end - 1][1])
    is_local, is_travel = not _NEIGHBOURS.isdisjoint((*words, *category)), bool(setting & _TRAVELLERS)
    for start, end, key in phrase_book().find(words):
        span = (spans[start][0], spans[end - 1][1])
        for cue in phrase_book().meanings[key]:
            if isinstance(cue, Place) and not is_travel and not cue.needs_capital:
                yield Hint("home_location", cue.place, 0.4 if is_local else cue.weight), span
            # "Nurses of Ontario" is for nurses; "Doctor Who" is not for doctors.
            elif (
                isinstance(cue, Title)
                and cue.hint.attribute != "gender"
                and singular(words[end - 1]) != words[end - 1]
            ):
                yield cue.hint._replace(weight=0.35 if setting & _MEMBERSHIP else 0.15), span
