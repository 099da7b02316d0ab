"""Facebook's HTML export, turned into the records of its JSON one. Class names are those since 2018."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta, timezone
from itertools import islice
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from whosees.archives import limits
from whosees.archives.archive import Damaged
from whosees.archives.dates import AmbiguousDate, read_date
from whosees.archives.files import Entry
from whosees.archives.markup import addresses_in, parse, words_in

Shape = Callable[[str, timezone], dict[str, Any]]

_RECORD = re.compile(r'<(div|section)\s[^<>]{0,300}?class="[^"<>]{0,200}?(?<![\w-])(?:_a6-g|_2lej)(?![\w-])')
_FOOTER = re.compile(r'class="[^"<>]{0,200}?(?:_a72d|_2lem)\b')
_TAGS = {name: re.compile(rf"<(/?){name}\b") for name in ("div", "section")}
_DEEPEST = 100
_HEADING, _BODY, _DATE = "h2, ._a6-h, ._2lek", "._a6-p, ._2let", "._a72d, ._2lem, ._a6-o"
_ZONE = re.compile(r"UTC([+-])([01]\d):([0-5]\d)</time>")
# "Updated Dec 08, 2024 10:27:30 am", in any language.
_UPDATED = re.compile(r"\S+ (?:\S+ )?\S+ \d{1,2},? \d{4},? \d{1,2}:\d\d(?::\d\d)?\s?\S{0,6}")
_PLACE = re.compile(r"Place: ?(.+?)(?: ?\(-?\d+\.\d+, ?-?\d+\.\d+\))?(?:\n|$)")
_TAGGED = re.compile(r"(?:You tagged|Tags?:) (.+)")
_ADDRESS = re.compile(r"https?://\S+")
_PROFILE_KEYS = {
    "name": "name", "username": "username", "profile": "profile_uri", "gender": "gender",
    "birthday": "birthday", "date of birth": "birthday", "current city": "current_city",
    "hometown": "hometown", "address": "address", "relationship": "relationship",
    "relationship status": "relationship", "religious views": "religious_view",
    "political views": "political_view", "bio": "intro_bio", "intro": "intro_bio", "about me": "about_me",
}  # fmt: skip


def zone_of(entry: Entry) -> timezone | None:
    """The front page names the clock that the other pages' dates are on."""
    if found := _ZONE.search(_text(entry)):
        return timezone(
            timedelta(hours=int(found[2]), minutes=int(found[3])) * (-1 if found[1] == "-" else 1)
        )
    return None


def page_rows(entry: Entry) -> Iterator[tuple[str, str | Damaged]]:
    """Each record's HTML. A whole page of ten years' posts would take gigabytes to parse at once."""
    html, place, number = _text(entry), 0, 0
    while opening := _RECORD.search(html, place):
        end = _end_of(html, opening)
        place = end or opening.end()
        if end != 0:
            number += 1
            yield f"record {number}", html[opening.start() : end] if end else Damaged("it is cut short")
    if not number and _FOOTER.search(html):
        raise Damaged("Facebook has changed this page's layout. Request the export again as JSON")


def _end_of(html: str, opening: re.Match[str]) -> int | None:
    """None if it never closes, and 0 if it only wraps other records."""
    depth, start = 0, opening.start()
    end = start + limits.RECORD_CHARACTERS
    for tag in _TAGS[opening[1]].finditer(html, start, end):
        depth += -1 if tag[1] else 1
        if not 0 < depth <= _DEEPEST:
            end = tag.end() + 1
            break
    dates = list(islice(_FOOTER.finditer(html, start, end), 2))
    if depth == 0 and len(dates) <= 1:
        return end
    return 0 if dates and _RECORD.search(html, opening.end(), dates[0].start()) else None


def post(html: str, zone: timezone) -> dict[str, Any]:
    page = parse(html)
    record: dict[str, Any] = {
        "timestamp": _time(page, zone),
        "page": next(iter(addresses_in(page, "._a6-o a, ._2lem a")), None),
    }
    attached: list[dict[str, Any]] = [
        {"media": {"uri": path}} for path in addresses_in(page, "img, video", "src") if "://" not in path
    ]
    texts, captions = [], []
    for block in page.css("._2pin") or page.css(_BODY):
        words = _without_update_label(block)
        if place := _PLACE.match(words):
            attached.append({"place": place[1]})
        elif tagged := _TAGGED.fullmatch(words):
            record["tags"] = re.split(r", | and ", tagged[1])
        elif block.css_first("img, video"):
            # Beside a picture stand its album's name, which Facebook chose, and its caption.
            captions += [{"post": words_in(one)} for one in block.css("._3-95")]
        elif (links := _ADDRESS.findall(words)) and _is_preview(block):
            attached += [{"external_context": {"url": link}} for link in links]
        elif words and not block.css_first("table"):
            texts.append({"post": words})
    return record | {"data": texts + captions, "attachments": [{"data": attached}]}


def named(html: str, zone: timezone) -> dict[str, Any]:
    """A friend or a liked page."""
    page = parse(html)
    name = words_in(page.css_first(_HEADING) or page.css_first(_BODY)).partition("\n")[0]
    record: dict[str, Any] = {"name": name} if name else {}
    with suppress(Damaged):
        record["timestamp"] = _time(page, zone)
    return record | {"url": next(iter(addresses_in(page, "a")), None)} | _cells(page)


def labelled_record(html: str, zone: timezone) -> dict[str, Any]:
    """A check-in, which is a table in newer exports and a post in older ones."""
    page = parse(html)
    if not (cells := _cells(page)):
        return post(html, zone)
    record: dict[str, Any] = {"page": None, "label_values": []}
    with suppress(Damaged):
        record["timestamp"] = _time(page, zone)
    for label, value in cells.items():
        if re.search(r"\d{4}.*\d:\d\d", value[:80]):
            record.setdefault("timestamp", _seconds(value, zone))
        else:
            record["label_values"].append({"label": label, "value": value})
    return record


def friend_list(html: str) -> dict[str, Any]:
    page = parse(html)
    title, *members = [value for _, value in _rows(page)] or words_in(page.body).splitlines()
    return {"name": title, "members": members}


def profile(entry: Entry) -> dict[str, Any]:
    """Its labels are in the account's language, and only English ones are known."""
    cells = _cells(parse(_text(entry)))
    found: dict[str, Any] = {key: cells[label] for label, key in _PROFILE_KEYS.items() if label in cells}
    if not found:
        raise Damaged("WhoSees reads this page only in English. Request the export as JSON to include it")

    def lines(*labels: str) -> list[str]:
        return [line for label in labels for line in cells.get(label, "").splitlines() if line]

    found["emails"] = {"emails": [line for line in lines("email", "emails") if "@" in line]}
    found["phone_numbers"] = re.findall(r"\+?\d[\d ()-]{6,20}\d", "\n".join(lines("phone numbers", "phones")))
    found["websites"] = lines("websites")
    found["education_experiences"] = lines("education")[:1]
    found["work_experiences"] = [{"employer": line} for line in lines("work")[:1]]
    return {"profile": found}


def _text(entry: Entry) -> str:
    return entry.whole().decode(errors="replace")


def _time(page: LexborHTMLParser, zone: timezone) -> float:
    return _seconds(words_in(page.css_first(_DATE)), zone)


def _seconds(text: str, zone: timezone) -> float:
    try:
        return read_date(text, zone=zone).timestamp()
    except AmbiguousDate:
        raise Damaged("its date could be read with the day or the month first") from None


def _rows(page: LexborHTMLParser) -> Iterator[tuple[str, str]]:
    for row in page.css("tr"):
        cells = [cell for cell in row.iter() if cell.tag in ("td", "th")]
        if len(cells) == 2:
            yield words_in(cells[0]).lower(), words_in(cells[1])
        elif len(cells) == 1 and not cells[0].css_first("table"):
            # A wide cell has its label as loose text, and its value in a block below.
            label = cells[0].text(deep=False).strip()
            yield label.lower(), words_in(cells[0]).removeprefix(label).strip()


def _cells(page: LexborHTMLParser) -> dict[str, str]:
    return {label: value for label, value in reversed(list(_rows(page))) if label and value}


def _without_update_label(block: LexborNode) -> str:
    words = words_in(block)
    rest, _, last = words.rpartition("\n")
    is_label = _UPDATED.fullmatch(last) and (rest or last.startswith("Updated"))
    return rest.strip() if is_label else words


def _is_preview(block: LexborNode) -> bool:
    """A shared link's title is the other site's words. It sits deeper than the user's own."""
    return any(_ADDRESS.search(one.text()) for one in block.css("._2pin > div > div > div > div"))
