"""Reads ages and birthdays from words such as "mid thirties", "born in '94" or "turning 30 today"."""

import re
from datetime import datetime, timedelta

_UNITS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet")
_SPELT = re.compile(
    rf"\b(?:({'|'.join(_TENS)})(?:y|ie(s|th))(?:[ -]({'|'.join(_UNITS[:9])}))?|({'|'.join(_UNITS)}))\b"
)
_BIRTH_YEAR = re.compile(
    r"\b(19\d\d|20[012]\d)\b|(?:(?:born(?: in)?|class of) ['’]?|['’])(\d\d)\b(?!s)|\b(\d\d) (?:baby|liner)"
)
_BIRTH_DECADE = re.compile(
    r"(\d0)['’]?s (?:baby|kid|child)|(?:born|child) \w+ the (?:\w+ )?['’]?(?:19)?(\d0)s"
)
_DECADE = re.compile(r"(?:(early|mid|late)[ -])?([2-9]0)(?:['’]?s\b|[ -]?something)")
_NUMBER = re.compile(r"(?<!\d)(?:[1-9]\d|10\d)(?!\d)")
_PARTS = {"early": (0, 3), "mid": (4, 6), "late": (7, 9), None: (0, 9)}
_GENERATIONS = {"boomer": (1946, 1964), "gen x": (1965, 1980), "millen": (1981, 1996), "gen z": (1997, 2012)}
_STAGES = {"teen": "13-19", "minor": "13-17", "underage": "13-20", "middle age": "45-59", "pension": "66-80"}
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_MONTH = "|".join(month[:3].lower() for month in _MONTHS)
_DATE = re.compile(
    rf"\b(?P<day>[0-3]?\d)(?:st|nd|rd|th)? (?:of )?(?P<month>{_MONTH})"
    rf"|\b(?P<month_first>{_MONTH})[a-z]{{0,6}}\.? (?:the )?(?P<day_last>[0-3]?\d)(?!\d)"
)
_DAYS_AWAY = {"tomorrow": 1, "yesterday": -1}


def age_in(words: str, this_year: int) -> str | None:
    """A number or a range. An age is as it was when written; a year of birth counts up to `this_year`."""
    words = re.sub(r"\b(\d)-(?:0|oh)\b", r"\g<1>0", _SPELT.sub(_in_digits, words.lower()))
    if born := _BIRTH_DECADE.search(words):
        first = _full_year(born[1] or born[2], this_year)
        return _born_between(first, first + 9, this_year)
    if born := _BIRTH_YEAR.search(words):
        year = _full_year(born[1] or born[2] or born[3], this_year)
        if "class of" in words or "graduat" in words:
            return _born_between(year - 22, year - 18, this_year)
        return _born_between(year, year, this_year)
    if decade := _DECADE.search(words):
        return "-".join(str(int(decade[2]) + offset) for offset in _PARTS[decade[1]])
    if "under 18" in words:
        return _STAGES["minor"]
    if number := _NUMBER.search(words):
        nearly = re.search(r"pushing|almost|nearly|approaching", words)
        return f"{int(number[0]) - 2}-{int(number[0]) - 1}" if nearly else number[0]
    words = words.replace("-", " ")
    for name, (first, last) in _GENERATIONS.items():
        if name in words:
            return _born_between(first, last, this_year)
    return next((ages for stage, ages in _STAGES.items() if stage in words), None)


def birthday_in(words: str, posted: datetime | None) -> str | None:
    """A day and month, as in "3 March". Words such as "today" count from the date of the post."""
    words = words.lower()
    if date := _DATE.search(words):
        month = next(
            month for month in _MONTHS if month.lower().startswith(date["month"] or date["month_first"])
        )
        return f"{int(date['day'] or date['day_last'])} {month}"
    near = re.search(r"tomorrow|yesterday|today|happy|hbd", words)
    if not near:
        return None
    if not posted:
        return near[0] if near[0] in _DAYS_AWAY else "today"
    day = posted + timedelta(days=_DAYS_AWAY.get(near[0], 0))
    return f"{day.day} {_MONTHS[day.month - 1]}"


def _born_between(first: int, last: int, this_year: int) -> str | None:
    return f"{this_year - last - 1}-{this_year - first}" if last < this_year - 5 else None


def _full_year(digits: str, this_year: int) -> int:
    return int(digits) if len(digits) == 4 else this_year - (this_year - int(digits)) % 100


def _in_digits(match: re.Match[str]) -> str:
    tens, ending, unit, alone = match.groups()
    number = 10 * _TENS.index(tens) + 20 if tens else 0
    number += _UNITS.index(unit or alone) + 1 if unit or alone else 0
    return f"{number}{ending or ''}"
