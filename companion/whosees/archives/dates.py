"""Dates as exports, their web pages and spreadsheets spell them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import lru_cache
from typing import Any

from whosees.archives.archive import Damaged

_LONGEST = 80
_ISO = re.compile(r"\d{4}-\d\d-\d\d|\d{8}(?:T|$)")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?")
_ZONE = re.compile(r"(?<=[\d ])(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)|(?<=[ZCT]))$")
_HALF_DAY = re.compile(
    r"(?<![a-z])(?:(p\.? ?m|nachm|ch)|a\.? ?m|vorm|sa)(?![a-z])\.?|(午後|下午|오후|م$)|午前|上午|오전|ص$",
    re.IGNORECASE,
)
_NUMBERS = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\b")
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_UNREADABLE = "its date cannot be read"


class AmbiguousDate(Exception):
    """Such as 01/02/2024, with nothing to say which is the month."""


def from_epoch(seconds: Any) -> datetime:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float | str):
        raise Damaged(_UNREADABLE)
    try:
        return datetime.fromtimestamp(float(seconds), UTC)
    except (ValueError, OverflowError, OSError) as error:
        raise Damaged(_UNREADABLE) from error


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What a whole column of dates shows. None if it could be either."""
    orders = set()
    for found in filter(None, map(_NUMBERS.match, texts)):
        first, second = int(found[1]), int(found[3])
        if len(found[1]) <= 2 and (max(first, second) > 12 or found[2] == "."):
            orders.add(second <= 12)
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, day_first: bool | None = None, zone: timezone = UTC) -> datetime:
    """`zone` is for a date that names none."""
    text = " ".join(text.split())
    try:
        moment = _moment(text[:_LONGEST], day_first)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
        if moment.astimezone(UTC).year >= 1900:
            return moment
    except (ValueError, OverflowError):
        pass
    raise Damaged(_UNREADABLE)


def _moment(text: str, day_first: bool | None) -> datetime:
    if _ISO.match(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text.removesuffix(" UTC") + "Z" * text.endswith(" UTC"))
    if _SERIAL.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    clock = _CLOCK.search(text)
    if not clock:
        return datetime.combine(_day(text, day_first), time())
    zone = None
    if named := _ZONE.search(text, clock.end()):
        offset = timedelta(hours=int(named[2] or 0), minutes=int(named[3] or 0))
        zone, text = timezone(-offset if named[1] == "-" else offset), text[: named.start()]
    hour, minute, second = (int(number or 0) for number in clock.groups())
    before, after = text[: clock.start()], text[clock.end() :]
    # East Asian languages put the half of the day before the time.
    if half := _HALF_DAY.search(after) or _HALF_DAY.fullmatch(before.strip()[-2:].strip("amAM")):
        hour = hour % 12 + 12 * bool(half[1] or half[2])
        before, after = before.replace(half[0], ""), after.replace(half[0], "")
    return datetime.combine(
        _day(f"{before} {after}".strip(" ,T"), day_first), time(hour, minute, second), zone
    )


@lru_cache(maxsize=8_192)
def _day(text: str, day_first: bool | None) -> date:
    if numbers := _NUMBERS.match(text):
        first, second, last = int(numbers[1]), int(numbers[3]), int(numbers[4])
        if len(numbers[1]) == 4:
            return date(first, second, last)
        if day_first is None and first != second and max(first, second) <= 12:
            raise AmbiguousDate
        month, day = (second, first) if day_first or first > 12 else (first, second)
        return date(last if last > 99 else 2000 + last, month, day)
    # The library tries two hundred languages before it gives up, so it is not shown what cannot be a date.
    if len(re.findall(r"\d+", text)) in (2, 3):
        import dateparser

        parsed: datetime | None = dateparser.parse(
            text, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
        )
        if parsed:
            return parsed.date()
    raise ValueError(text)
