"""The items of a JSON array, one at a time, going on after one that is damaged."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from whosees.archives import limits
from whosees.archives.archive import Damaged
from whosees.archives.files import Entry

_DECODE = json.JSONDecoder(strict=False).raw_decode
_GAP = re.compile(r"\s*,?")
_SPACE = re.compile(r"\s*")
_OPENING = re.compile(r'\s{0,200}\{\s{0,200}"[^"]{1,100}"')


def json_rows(entry: Entry, before: str) -> Iterator[tuple[str, Any]]:
    """`before` is a pattern that ends at the array's bracket. A file without it is one row."""
    with io.TextIOWrapper(entry.open(), encoding="utf-8-sig", errors="replace") as file:
        text = file.read(2 * limits.RECORD_CHARACTERS)
        bracket = re.search(before, text)
        place, number, opening = bracket.end() if bracket else 0, 0, ""
        while True:
            if len(text) - place < limits.RECORD_CHARACTERS and (more := file.read(limits.RECORD_CHARACTERS)):
                text, place = text[place:] + more, 0
            start = _after(_SPACE, text, place)
            if bracket and text.startswith("]", start):
                return
            number += 1
            if start == len(text):
                yield f"record {number}", Damaged("the file ends too early, so it may have been cut short")
                return
            # The first key and the indentation tell the start of a row from that of anything inside one.
            opening = opening or ((found := _OPENING.match(text, place)) and found[0]) or ""
            try:
                row, end = _DECODE(text, start)
                place = _after(_GAP, text, end)
                yield f"record {number}", row
                if not bracket:
                    return
            except (ValueError, RecursionError):
                following = re.compile(r",\s{0,2}?(?=" + re.escape(opening) + ")").search(text, start)
                if not (bracket and opening and following):
                    yield (
                        f"record {number} and any after it",
                        Damaged("the file is damaged or cut short there"),
                    )
                    return
                place = following.end()
                yield f"record {number}", Damaged("it is damaged")


def _after(pattern: re.Pattern[str], text: str, place: int) -> int:
    return found.end() if (found := pattern.match(text, place)) else place
