"""Runs every installed mechanism over the user's items."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from whosees.inference.language import is_readable
from whosees.inference.mechanism import Mechanism, Presence
from whosees.model.errors import BadInput
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import MAX_TEXT
from whosees.model.taxonomy import ATTRIBUTES

GROUP = "whosees.mechanisms"


class Engine:
    """Models load with the first engine, and later ones share them. Threads may share an engine."""

    def __init__(self) -> None:
        self._entries = sorted(entry_points(group=GROUP), key=lambda entry: entry.name)
        self._mechanisms: dict[str, Mechanism] = {entry.name: entry.load()() for entry in self._entries}

    @cached_property
    def version(self) -> str:
        """Changes with our own code and weights, and with the release of anyone else's mechanism."""
        parts = [_own_digest(), *map(_release, self._entries)]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]

    def read(
        self,
        items: Sequence[Item],
        *,
        names: Iterable[str] = (),
        secrets: Iterable[str] = (),
        clues: bool = True,
    ) -> list[Reading]:
        """One reading for each item, from the mechanisms that need no other item.

        Without `clues` it holds only what a badge shows, and comes sooner.
        """
        # Items go by position, since drafts and unsaved posts may share an id.
        numbered = [replace(item, id=str(index)) for index, item in enumerate(items)]
        unreadable = frozenset(item.id for item in numbered if not is_readable(item))
        presence = Presence(
            numbered, names=tuple(names), secrets=tuple(secrets), unreadable=unreadable, wants_clues=clues
        )
        found: dict[str | None, list[Finding]] = {item.id: [] for item in numbered}
        for finding in self._infer(presence, per_item=True):
            if clues or finding.strength != "clue":
                found[finding.item].append(finding)
        return [
            Reading(_in_reading_order(found[twin.id], item.id), twin.id not in unreadable)
            for item, twin in zip(items, numbered, strict=True)
        ]

    def read_whole(self, presence: Presence) -> list[Finding]:
        """The findings of the mechanisms that weigh items together."""
        return list(self._infer(presence, per_item=False))

    def _infer(self, presence: Presence, *, per_item: bool) -> Iterator[Finding]:
        for name, mechanism in self._mechanisms.items():
            if mechanism.per_item == per_item:
                yield from (_stamped(finding, name) for finding in mechanism.infer(presence))


def refuse_overlong(texts: Collection[str]) -> None:
    if (longest := max(map(len, texts), default=0)) > MAX_TEXT:
        raise BadInput(f"This text has {longest:,} characters. WhoSees can check up to {MAX_TEXT:,}.")


def _stamped(finding: Finding, mechanism: str) -> Finding:
    if finding.attribute not in ATTRIBUTES or not 0 <= finding.confidence <= 1:
        raise ValueError(
            f"The mechanism {mechanism!r} gave {finding.attribute!r} at confidence {finding.confidence}. "
            "It must give an attribute of the taxonomy, at a confidence from 0 to 1."
        )
    return replace(finding, mechanism=mechanism)


def _in_reading_order(findings: list[Finding], item: str) -> tuple[Finding, ...]:
    """Where two mechanisms show the same attribute in the same words, the surer one stays."""
    kept: list[Finding] = []
    latest: dict[str, int] = {}
    for finding in sorted(findings, key=lambda f: f.start):
        if finding.strength != "clue":
            at = latest.get(finding.attribute)
            if at is not None and kept[at].end > finding.start and kept[at].mechanism != finding.mechanism:
                kept[at] = max(kept[at], finding, key=lambda f: f.confidence)
                continue
            latest[finding.attribute] = len(kept)
        kept.append(finding)
    return tuple(replace(finding, item=item) for finding in kept)


def _release(entry: EntryPoint) -> str:
    return f"{entry.name} {entry.value} {entry.dist and entry.dist.version}"


@cache
def _own_digest() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()
