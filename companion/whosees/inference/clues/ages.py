"""Works an age band out from stages of life, years of birth and spans of years."""

import re
from collections.abc import Iterator

from whosees.inference.clues.cues import Hint

_BANDS = ((13, 17), (18, 24), (25, 34), (35, 44), (45, 54), (55, 64), (65, 74), (75, 84))
_SPELLED = {"five": 5, "ten": 10, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_DECADES = {"twenties": 20, "thirties": 30, "forties": 40, "fifties": 50, "sixties": 60, "seventies": 70}
_PART_OF_DECADE = {"early": 2, "late": 8}
_COUNT = rf"(?P<count>[1-5]?[0-9]|{'|'.join(_SPELLED)}) (?:plus )?(?:years|yrs)"
_YEAR = r"(?P<year>(?:19|20)?[0-9]{2})\b"
_ABOUT = "(?:for )?(?:over |nearly |almost )?"
_CAREER = "(?:industry|field|business|career|trade|job)"

# Patterns over folded words, each with the usual age at which the thing that it dates begins.
_DATED = [
    (re.compile(rf"\b{pattern}"), age)
    for pattern, age in (
        (rf"(?:class of|i graduated(?: \w+){{0,3}} in|finished (?:school|uni|college) in) {_YEAR}", 20),
        (rf"i was in (?:college|uni|university)(?: back)? in {_YEAR}", 20),
        (rf"been (?:working|teaching|nursing|coding|practi[cs]ing) {_ABOUT}{_COUNT}", 23),
        (rf"been in (?:the|this) {_CAREER} {_ABOUT}{_COUNT}", 23),
        (rf"{_COUNT} (?:in (?:the|this|my) {_CAREER}|on the job|of experience)", 23),
        (rf"married {_ABOUT}{_COUNT}", 28),
        (rf"{_COUNT} of marriage", 28),
        (rf"{_COUNT} (?:since|out of) (?:college|uni|university|school|graduation)", 21),
    )
]
_DECADE = re.compile(
    r"\b(?:(?:im|i am|now|being)(?: \w+)? in|hit|hitting|into) my (?:(?P<part>early|mid|late) )?"
    rf"(?P<decade>[2-7]0s|{'|'.join(_DECADES)})\b"
    r"|\b(?:pushing|nearing|turning|just turned) (?P<round>[2-7]0|thirty|forty|fifty)\b"
    r"(?! [0-9]| percent| degrees)"
)
_WORTH_SEARCHING = re.compile(r"[0-9]|ties\b|years|thirty|forty|fifty")


def band(age: float) -> str:
    low, high = next((pair for pair in _BANDS if age < pair[1] + 1), _BANDS[-1])
    return f"{low}-{high}"


def as_band_today(hint: Hint, written: int, today: int) -> Hint:
    """Turns the lexicon's `born` and `age` hints into the author's present band. Years are calendar years."""
    if hint.attribute == "born":
        return Hint("age", band(today - int(hint.value)), hint.weight)
    if hint.attribute == "age":
        low, high = next(pair for pair in _BANDS if pair[0] == int(hint.value))
        return hint._replace(value=band((low + high) / 2 + today - written))
    return hint


def dated_hints(words: tuple[str, ...], written: int) -> Iterator[tuple[Hint, int, int]]:
    """`born` hints with their word offsets, from a sentence that was written in the given year."""
    text = " ".join(words)
    if not _WORTH_SEARCHING.search(text):
        return
    for born, weight, match in _births(text, written):
        start = text.count(" ", 0, match.start())
        yield Hint("born", str(born), weight), start, start + match[0].count(" ") + 1


def _births(text: str, written: int) -> Iterator[tuple[int, float, re.Match[str]]]:
    for pattern, age_then in _DATED:
        if match := pattern.search(text):
            if year := match.groupdict().get("year"):
                # Two digits name the latest such year, allowing for a class that has yet to graduate.
                began = written + 5 - (written + 5 - int(year)) % 100
            else:
                began = written - _number(match["count"])
            yield began - age_then, 0.2, match
    if match := _DECADE.search(text):
        if decade := match["decade"]:
            age = (_DECADES.get(decade) or int(decade[:2])) + _PART_OF_DECADE.get(match["part"], 4)
        else:
            age = _number(match["round"])
        yield written - age, 0.35, match


def _number(word: str) -> int:
    return _SPELLED.get(word) or int(word)
