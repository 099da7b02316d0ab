"""Turns the model's tags into findings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from whosees.inference.identifiers.addresses import whole_address
from whosees.inference.text.grammar import has_content, whole_phrase
from whosees.inference.text.tagger import Tagger
from whosees.inference.text.values import Values
from whosees.model.findings import Finding, Strength
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES

# Chosen on the development split: see docs/model-card.md.
STATED = 0.55
CLUE = 0.1
# The model takes unfamiliar jargon for an illness or a faith. Words that name none need more.
UNNAMED = 0.8
_GRAVE = ("health", "religion", "politics", "sexuality")
_NEIGHBOURS, _SAME_BREATH = 4, 30


class Reader:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self._values = Values()

    def read(self, item: Item, *, clues: bool) -> Iterator[Finding]:
        previous: list[Finding] = []
        for finding in _named_by_neighbours(
            sorted(self._findings(item, clues), key=lambda one: (one.start, -one.end))
        ):
            previous = [one for one in previous if one.end > finding.start]
            # "A nurse at St James's Hospital" names one job, though the hospital looks like another.
            is_echo = finding.attribute == "occupation" and _is_unnamed(finding)
            if not (is_echo and any(one.attribute == "work_location" for one in previous)):
                yield finding
            previous.append(finding)

    def _findings(self, item: Item, clues: bool) -> Iterator[Finding]:
        least = CLUE if clues else STATED
        seen: set[str] = set()
        for tag in self._tagger.tag(item.text, least, incidental=item.kind == "incidental"):
            # An attribute's best span comes first. Stray words such as "I am" after it add nothing.
            if tag.attribute in seen and not has_content(item.text[tag.start : tag.end]):
                continue
            seen.add(tag.attribute)
            start, end = whole_phrase(item.text, tag.start, tag.end)
            if tag.attribute == "street_address":
                start, end = whole_address(item.text, start, end)
            tag = tag._replace(start=start, end=end)
            strength: Strength = "stated" if tag.confidence >= STATED else "clue"
            # Words are never as sure as a profile field.
            confidence = round(min(tag.confidence, 0.97), 3)
            is_grave = ATTRIBUTES[tag.attribute].dimension in _GRAVE
            if value := self._values.of(tag, item, sure=tag.confidence >= (UNNAMED if is_grave else STATED)):
                yield Finding(
                    tag.attribute, value, confidence, item.id, tag.start, tag.end, strength=strength
                )


def _is_unnamed(finding: Finding) -> bool:
    return finding.value.startswith("“")


def _named_by_neighbours(findings: list[Finding]) -> Iterator[Finding]:
    """In "fasting until iftar" the words that name no faith are part of the same fact."""
    for at, finding in enumerate(findings):
        names = (
            other.value
            for other in findings[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
            if other.attribute == finding.attribute and other.strength == "stated" and not _is_unnamed(other)
            if max(other.start - finding.end, finding.start - other.end) < _SAME_BREATH
        )
        yield replace(finding, value=next(names, finding.value)) if _is_unnamed(finding) else finding


@cache
def shipped_reader() -> Reader:
    return Reader(Tagger())
