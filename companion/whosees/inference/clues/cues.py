"""The phrases that hint at something, and how the words around one strengthen or cancel it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from whosees.inference.clues.sentences import Sentence
from whosees.inference.phrases import folded


class Hint(NamedTuple):
    attribute: str
    value: str
    weight: float


class Cue(Protocol):
    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]: ...


@dataclass(frozen=True, slots=True)
class Plain:
    """Means the same wherever it stands."""

    says: tuple[Hint, ...]

    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]:
        yield from self.says


CLAIMED = 0.45
"""The weight of a job or a home that the author all but states."""

_AT_WORK = frozenset(
    folded(
        "work working worked job jobs career gig gigs shift shifts client clients colleagues coworkers "
        "office profession professional professionally deadline deadlines workday grind freelance "
        "freelancing daily project projects industry field"
    )
)
_FOR_LEISURE = frozenset(folded("hobby hobbies pastime amateur unwind relax relaxing therapeutic fun"))
_FILLS_THE_DAY = re.compile(
    r"\b(?:(?:day|days|week|shift|hours|years|decades|career|life) (?:of|spent|full of|filled with)"
    r"|(?:spend|spending|spent) (?:my|all|the whole|most) (?:day|days|week)|(?:when|if) im not|break from"
    r"|(?:paid|pay me|pays me) to|(?:job|work|gig) (?:is|involves|means|with|has me)|(?:buried|deep) in"
    r"|(?:work|working|deal|dealing) with|someone who|day job|my field of|line of work)(?: \w+){0,2}$"
)
_ALL_DAY = re.compile(
    r"(?:\w+ ){0,2}(?:all (?:day|week)|for a living|by (?:day|trade)|(?:for|at) (?:work|my job)|day in"
    r"|pays? (?:the|my) (?:bills|rent)|professionally|full time|9 to 5|from 9|on the daily|is my job)\b"
)
_ONE_OF = re.compile(
    r"\b(?:(?<!such )as|im|i am|being|been|became|(?:since|after|before) becoming|life of)"
    r"(?:(?: also| just| now| still| more of)? (?:an?|the only)"
    r"(?: (?!(?:for|to|of|with|and|the|my)\b)\w+){0,2})?$"
)
_AMONG = re.compile(r"\b(?:fellow(?: \w+)?|us|we)$")
_FOR_FUN = re.compile(r"\b(?:amateur|hobby|aspiring|wannabe|home|avid|keen|good|bad|terrible|awful|role)$")
_AFTER_OWN_TITLE = re.compile(
    r"(?:life|by (?:day|trade|profession|training)|in me|brain|gig|job|duties|salary|hat|mode|instincts"
    r"|like (?:me|myself|us)|myself|speaking)\b"
)
_DETERMINER = re.compile(r"\b(?:the|a|an|any|every|no|good|best)$")
_SOMEONE_ELSES_TITLE = re.compile(r"\b(?:my|our|your|his|her|their|see|saw|ask|asked|call|called)(?: \w+)?$")
_OWN_TRADE = re.compile(
    r"\b(?:work|working|worked|job|career|gig) (?:in|at|for)(?: an?| the)?(?: \w+)?$"
    r"|\b(?:years|decades?|im|being|someone|background|folks|us) in$"
    r"|\b(?:my (?:field|line|world) (?:of|is)|(?:day job|role|position|gigs|jobs|living) in)$"
)
_STUDIED = re.compile(r"\b(?:(?:degree|masters|phd|bachelors|majored|major) in|studied)$")
_LIVELIHOOD = frozenset(folded("job gig gigs career grind background professional biz work role profession"))
_CIRCLE = frozenset(
    folded("guy gal nerd geek folks pro field world days life industry sector perspective standpoint")
)


@dataclass(frozen=True, slots=True)
class Jargon:
    """Says most of what fills the author's days, more where the talk is of work, and less of a hobby."""

    hint: Hint

    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]:
        attribute, value, weight = self.hint
        yield Hint(attribute, value, weight * _work_setting(sentence, start, end))


@lru_cache(maxsize=1)
def _work_setting(sentence: Sentence, start: int, end: int) -> float:
    """Cached, since several jobs may ask about the same words."""
    if _FILLS_THE_DAY.search(sentence.before(start, 6)) or _ALL_DAY.match(sentence.after(end, 5)):
        return 2.5
    if sentence.holds(_AT_WORK):
        return 1.5
    if sentence.holds(_FOR_LEISURE):
        return 0.6
    return 1 if {"my", "our"}.isdisjoint(sentence.before(start, 2).split()) else 1.5


@dataclass(frozen=True, slots=True)
class Title:
    """A word for a kind of person: strong in "as a nurse", and nothing in "my nurse"."""

    hint: Hint

    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]:
        before, after = sentence.before(start, 6), sentence.after(end, 2)
        if sentence.is_plural(end):
            claimed = bool(_AMONG.search(before))
        else:
            introduced = after.startswith("here") and not _DETERMINER.search(before)
            claimed = introduced or bool(_ONE_OF.search(before) or _AFTER_OWN_TITLE.match(after))
        if claimed and not _FOR_FUN.search(before):
            yield self.hint._replace(weight=CLAIMED)
        elif not _SOMEONE_ELSES_TITLE.search(before):
            yield self.hint


@dataclass(frozen=True, slots=True)
class Trade:
    """Strong in "I work in finance", and faint where finance is only the topic."""

    hint: Hint
    share: float
    """Of the people in the trade, those who have this job."""

    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]:
        before = sentence.before(start, 5)
        if _OWN_TRADE.search(before):
            yield self.hint._replace(weight=0.35 * self.share)
        elif _STUDIED.search(before) or sentence.after(end, 1) in _LIVELIHOOD:
            yield self.hint._replace(weight=0.2 * self.share)
        elif sentence.after(end, 1) in _CIRCLE:
            yield self.hint._replace(weight=0.08 * self.share)
        else:
            yield from Jargon(self.hint).hints(sentence, start, end)


_ORIGIN = re.compile(
    r"\b(?:grew up|growing up|born|raised|hometown|home town|homeland|back home|native|originally"
    r"|childhood|roots|as a kid|(?:im|am|come|coming|came|moved|moving|hail|hailing|being) from"
    r"|left|leaving|homesick|back in|birthplace|motherland|old country|home (?:country|city)|upbringing"
    r"|(?:when|since) i was (?:little|small|young|younger|a kid|a child)|as a (?:child|teen)|brought up"
    r"|my youth|where im from|(?:relocated|emigrated|immigrated) from|swapped|traded)\b"
)
_CHILDHOOD = frozenset(folded("childhood hometown homeland homesick grew upbringing birthplace"))
_ARRIVED = re.compile(
    r"\b(?:(?:moved|moving|relocated|came) from(?: \w+){1,3} to|(?:left|swapped|traded)(?: \w+){1,3} for)$"
)
_ELSEWHERE = re.compile(r"\b(?:than|unlike|compared to|heard|(?:been|went|go|going) to)(?: in| the)?$")
_TRAVEL = frozenset(
    folded(
        "trip trips visit visited visiting vacation vacay holiday travel traveled travelled traveling "
        "travelling flight flew tour backpacking backpacked honeymoon layover bucket abroad getaway"
    )
)
_DAILY_LIFE = frozenset(
    folded(
        "here live living local locals commute commuting rent rents neighborhood neighbourhood our "
        "apartment flat daily everyday mornings weekends moved moving based resident traffic"
    )
)
_LIVES_IN = re.compile(
    r"\b(?:here|(?<!\bto )(?<!\bhim )(?<!\bthem )(?<!\bnever )live|living|based|life|settled|moved|moving"
    r"|relocated|relocating) (?:in|to)(?: the)?$"
)


@dataclass(frozen=True, slots=True)
class Place:
    """Hints at home or at birthplace by its setting, and at neither on a trip."""

    place: str
    weight: float
    needs_capital: bool

    def hints(self, sentence: Sentence, start: int, end: int) -> Iterator[Hint]:
        if self.needs_capital and not sentence.has_capital(start, end):
            return
        before = sentence.before(start, 7)
        if _LIVES_IN.search(before) or _ARRIVED.search(before):
            yield Hint("home_location", self.place, max(self.weight, 0.35))
        elif _ORIGIN.search(before) or _ORIGIN.search(sentence.after(end, 4)):
            yield Hint("birthplace", self.place, 4 * self.weight)
            yield Hint("home_location", self.place, self.weight / 2)
        elif sentence.holds(_CHILDHOOD):
            yield Hint("birthplace", self.place, 2 * self.weight)
            yield Hint("home_location", self.place, self.weight / 2)
        elif _ELSEWHERE.search(before):
            yield Hint("home_location", self.place, self.weight / 2)
        elif not sentence.holds(_TRAVEL):
            yield Hint("home_location", self.place, self.weight * (2.5 if sentence.holds(_DAILY_LIFE) else 1))
