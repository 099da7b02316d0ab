"""Every piece of evidence, filed by fact and by who can see it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from typing import Literal, NamedTuple, Self

from whosees.model.answers import Verdict
from whosees.model.errors import BadInput
from whosees.model.findings import Finding, Reading, Strength, evidence_of
from whosees.model.items import Item, ItemKind
from whosees.model.records import Audience
from whosees.model.taxonomy import ATTRIBUTES
from whosees.score.viewers import Channel

Fact = tuple[str, str]
"""An attribute and one of its values."""
Needs = tuple[str, ...]
"""The items that a viewer must see to reach one piece of evidence. Empty for the friend list."""
Ruling = Literal["wrong", "fine"] | None


class Shelf(NamedTuple):
    """What pieces of evidence for one fact share when they can be added up together."""

    channels: tuple[Channel, ...]
    strength: Strength
    ruling: Ruling


Shelves = dict[Shelf, dict[Needs, float]]


def _needs(anchor: str | None, finding: Finding) -> Needs:
    return finding.also_needs if anchor is None else (anchor, *finding.also_needs)


def _check(findings: Iterable[Finding]) -> None:
    for finding in findings:
        if finding.attribute not in ATTRIBUTES:
            raise BadInput(f"A finding names the attribute {finding.attribute!r}, which does not exist.")
        if not 0 <= finding.confidence <= 1:
            raise BadInput(f"A finding's confidence is {finding.confidence}, which is not from 0 to 1.")


class Ledger:
    """Each change returns the facts that it touched. A finding is anchored at the item that shows it."""

    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.readings: dict[str, Reading] = {}
        self.channels: dict[str, Channel] = {}
        self.shelves: dict[Fact, Shelves] = {}
        self.rulings: dict[Fact, dict[str | None, Ruling]] = {}
        self.items_by_channel: Counter[Channel] = Counter()
        self.unreadable = 0
        self.pictures = 0
        self._whole: dict[str | None, list[Finding]] = {}
        self._leaning_on: dict[str, frozenset[str | None]] = {}
        self._known_channels: dict[tuple[Audience, ItemKind], Channel] = {}
        self._borrowed: set[Fact] = set()

    def fork(self) -> Self:
        """A copy to try changes on. It borrows shelves, so drop it before this one changes."""
        fork = copy(self)
        fork.items = self.items.copy()
        fork.readings = self.readings.copy()
        fork.channels = self.channels.copy()
        fork.shelves = self.shelves.copy()
        fork.items_by_channel = self.items_by_channel.copy()
        fork._leaning_on = self._leaning_on.copy()
        fork._borrowed = set(self.shelves)
        return fork

    def channel(self, audience: Audience, kind: ItemKind) -> Channel:
        key = (audience, kind)
        return self._known_channels.get(key) or self._known_channels.setdefault(key, Channel(*key))

    def channels_of(self, items: Iterable[str]) -> tuple[Channel, ...]:
        return tuple(dict.fromkeys(map(self.channels.__getitem__, items)))

    def put(self, item: Item, reading: Reading | None) -> set[Fact]:
        if reading:
            _check(reading.findings)
        return self._replace(item.id, item, reading)

    def remove(self, item_id: str) -> set[Fact]:
        return self._replace(item_id, None, None)

    def set_whole(self, findings: Iterable[Finding]) -> set[Fact]:
        whole: dict[str | None, list[Finding]] = {}
        for finding in findings:
            whole.setdefault(finding.item, []).append(finding)
        changed = [at for at in whole.keys() | self._whole.keys() if whole.get(at) != self._whole.get(at)]
        _check(finding for anchor in changed for finding in whole.get(anchor, ()))
        touched = self._unfile(changed)
        self._whole = whole
        return touched | self._file(changed)

    def set_verdicts(self, verdicts: Sequence[Verdict]) -> set[Fact]:
        rulings: dict[Fact, dict[str | None, Ruling]] = {}
        for verdict in verdicts:
            by_item = rulings.setdefault((verdict.attribute, verdict.value), {})
            if verdict.item is None:
                by_item.clear()
            by_item[verdict.item] = verdict.verdict
        changed = {
            fact for fact in rulings.keys() | self.rulings if rulings.get(fact) != self.rulings.get(fact)
        }
        anchors: set[str | None] = {None}
        for fact in changed:
            for pieces in self.shelves.get(fact, {}).values():
                anchors.update(needs[0] for needs in pieces if needs)
        self._unfile(anchors, changed)
        self.rulings = rulings
        return self._file(anchors, changed)

    def ruling(self, fact: Fact, item_id: str | None) -> Ruling:
        by_item = self.rulings.get(fact)
        return by_item.get(item_id, by_item.get(None)) if by_item else None

    def findings_at(self, anchor: str | None) -> Iterator[tuple[Finding, Needs]]:
        """Those anchored here whose items are all held."""
        reading = None if anchor is None else self.readings.get(anchor)
        for finding in (*(reading.findings if reading else ()), *self._whole.get(anchor, ())):
            needs = _needs(anchor, finding)
            if all(map(self.items.__contains__, needs)):
                yield finding, needs

    def _replace(self, item_id: str, item: Item | None, reading: Reading | None) -> set[Fact]:
        anchors = {item_id, *self._leaning_on.get(item_id, ())}
        touched = self._unfile(anchors)
        if item_id in self.items:
            self._count(item_id, -1)
            del self.items[item_id], self.channels[item_id]
            self.readings.pop(item_id, None)
        if item:
            self.items[item_id] = item
            self.channels[item_id] = self.channel(item.audience, item.kind)
            if reading:
                self.readings[item_id] = reading
                self._note_leaning(item_id, reading.findings)
            self._count(item_id, 1)
        return touched | self._file(anchors)

    def _count(self, item_id: str, sign: int) -> None:
        reading = self.readings.get(item_id)
        self.items_by_channel[self.channels[item_id]] += sign
        self.unreadable += sign * (reading is not None and not reading.readable)
        self.pictures += sign * self.items[item_id].pictures

    def _note_leaning(self, anchor: str | None, findings: Iterable[Finding]) -> None:
        for finding in findings:
            for needed in finding.also_needs:
                self._leaning_on[needed] = self._leaning_on.get(needed, frozenset()) | {anchor}

    def _entries(
        self, anchors: Collection[str | None], only: set[Fact] | None
    ) -> Iterator[tuple[Fact, Shelf, Needs, float]]:
        for anchor in anchors:
            for finding, needs in self.findings_at(anchor):
                fact = (finding.attribute, finding.value)
                if finding.confidence and (only is None or fact in only):
                    shelf = Shelf(self.channels_of(needs), finding.strength, self.ruling(fact, anchor))
                    yield fact, shelf, needs, finding.confidence

    def _own(self, fact: Fact) -> Shelves:
        if fact in self._borrowed:
            self._borrowed.remove(fact)
            self.shelves[fact] = {shelf: pieces.copy() for shelf, pieces in self.shelves[fact].items()}
        return self.shelves.setdefault(fact, {})

    def _file(self, anchors: Collection[str | None], only: set[Fact] | None = None) -> set[Fact]:
        for anchor in anchors:
            self._note_leaning(anchor, self._whole.get(anchor, ()))
        touched = set()
        for fact, shelf, needs, confidence in self._entries(anchors, only):
            pieces = self._own(fact).setdefault(shelf, {})
            # Saying a thing twice in one item is no second witness.
            pieces[needs] = max(pieces.get(needs, 0), evidence_of(confidence))
            touched.add(fact)
        return touched

    def _unfile(self, anchors: Collection[str | None], only: set[Fact] | None = None) -> set[Fact]:
        touched = set()
        for fact, shelf, needs, _ in self._entries(anchors, only):
            shelves = self._own(fact)
            pieces = shelves.get(shelf, {})
            pieces.pop(needs, None)
            if not pieces:
                shelves.pop(shelf, None)
            if not shelves:
                del self.shelves[fact]
            touched.add(fact)
        return touched
