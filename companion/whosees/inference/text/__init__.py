"""What the words of the user's own posts and bio disclose."""

from collections.abc import Iterator
from dataclasses import replace

from whosees.inference.identifiers.accounts import find_accounts
from whosees.inference.mechanism import Presence
from whosees.inference.text.reader import shipped_reader
from whosees.model.findings import Finding
from whosees.model.items import CHECK_IN, Item

_PLACES = ("visited_places", "favourite_places", "work_location", "home_location")
_LONGEST_ACCOUNT = 45


class Text:
    per_item = True

    def __init__(self) -> None:
        self._reader = shipped_reader()

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind in ("post", "comment") or item.field in ("bio", "other"):
                readable = item.id not in presence.unreadable
                findings = list(self._read(item, presence.wants_clues)) if readable else []
                yield from findings
                yield from _check_in(item, findings)

    def _read(self, item: Item, clues: bool) -> Iterator[Finding]:
        # A free-form field means little without its label: "Bike: Brompton".
        lead = f"my {item.label}: " if item.field == "other" and item.label else ""
        for found in self._reader.read(replace(item, text=lead + item.text) if lead else item, clues=clues):
            if found.end > len(lead):
                found = replace(found, start=max(0, found.start - len(lead)), end=found.end - len(lead))
                if not _is_part_of_an_account(found, item.text):
                    yield found


def _is_part_of_an_account(finding: Finding, text: str) -> bool:
    """The start of an IBAN looks like a postcode."""
    start = max(0, finding.start - _LONGEST_ACCOUNT)
    around = find_accounts(text[start : finding.end + _LONGEST_ACCOUNT])
    return any(hit.start <= finding.start - start and finding.end - start <= hit.end for hit in around)


def _check_in(item: Item, findings: list[Finding]) -> Iterator[Finding]:
    """A check-in is at least a visit, in any language."""
    place = item.text.rpartition("\n")[2]
    if place.startswith(CHECK_IN) and (place := place.removeprefix(CHECK_IN)):
        start = len(item.text) - len(place)
        if not any(f.attribute in _PLACES and f.end > start and f.strength != "clue" for f in findings):
            yield Finding("visited_places", place, 0.95, item.id, start, len(item.text))
