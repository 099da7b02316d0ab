"""A vaguer way to say the same thing.

A name or a number can be swapped for a general phrase and leave the sentence whole. Anything else
cannot be patched safely, so its sentence gives way to a general one, or goes.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache

from whosees.model.findings import Finding
from whosees.model.taxonomy import ATTRIBUTES

_STAND_INS = {
    "phone": "(ask me for my number)",
    "email": "(ask me for my e-mail address)",
    "street_address": "(ask me for the address)",
    "account_number": "(ask me for the details)",
    "secret": "(private)",
}
_PLACES = {
    "home_location": "the area",
    "work_location": "my workplace",
    "birthplace": "my home town",
    "visited_places": "a place I know",
    "favourite_places": "my usual spot",
}
# After one of these a place name stands alone, and not as in "a Leeds native".
_PREPOSITIONS = tuple(f"{word} " for word in ("in", "In", "to", "from", "at", "At", "near", "of", "around"))
_RELATIVE = re.compile(
    r"\b(?:my|our) (?:(?P<many>kids|children|sons|daughters|twins|boys|girls)"
    r"|wife|husband|hubby|spouse|girlfriend|boyfriend|partner|fianc[eé]e?|son|daughter|kid|toddler|baby)(?![\w'’-])",
    re.I,
)
_GENERAL_SENTENCES = {
    "health": "I have something personal going on.",
    "relationship": "There is some family news.",
    "whereabouts": "I have been keeping busy.",
    "birthday": "I have something to celebrate.",
    "politics": "I have been thinking about the news.",
}
_GENERAL_SENTENCE = "I have something on my mind."
_SENTENCE_END = re.compile(r"(?<!\b(?:Dr|Mr|Ms|St))(?<!\bMrs)\. +|[!?…] +|[。！？]|\n")

Edit = tuple[int, int, str]


def _swap(text: str, finding: Finding) -> Edit | None:
    if finding.attribute in _STAND_INS:
        return finding.start, finding.end, _STAND_INS[finding.attribute]
    if finding.attribute in ("children", "family_status") and (
        relative := _RELATIVE.fullmatch(text, finding.start, finding.end)
        and _RELATIVE.match(text, finding.start)
    ):
        phrase = "my family" if relative["many"] else "someone close to me"
        return finding.start, finding.end, phrase.capitalize() if relative[0][0].isupper() else phrase
    if finding.attribute in _PLACES:
        parts = [re.escape(part.strip()) for part in finding.value.split(",")]
        name = re.compile(rf"(?<![\w#@]){parts[0]}(?:, ?(?:{'|'.join(parts)}|(?-i:[A-Z]\w+)))?(?!\w)", re.I)
        found = name.search(text, finding.start, finding.end + 40)
        if found and found.start() < finding.end and text.endswith(_PREPOSITIONS, 0, found.start()):
            return found.start(), found.end(), _PLACES[finding.attribute]
    return None


def vaguer(text: str, findings: Sequence[Finding]) -> str | None:
    """The whole text with none of these findings' words, or None when no words show them."""
    starts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    trimmed = cache(lambda start, end: start + len(text[start:end].rstrip()))
    edits: list[Edit] = []
    for finding in findings:
        if not 0 <= finding.start < finding.end <= len(text):
            continue
        if swap := _swap(text, finding):
            edits.append(swap)
        else:
            start = starts[bisect_right(starts, finding.start) - 1]
            end = starts[bisect_right(starts, finding.end - 1)]
            general = _GENERAL_SENTENCES.get(ATTRIBUTES[finding.attribute].topic, _GENERAL_SENTENCE)
            edits.append((start, trimmed(start, end), general))
    if not edits:
        return None
    result: list[str] = []
    position = 0
    used: set[str] = set()
    for start, end, replacement in sorted(edits, key=lambda edit: (edit[0], -edit[1])):
        if start >= position:
            repeated = replacement in used and replacement.endswith(".")
            result += [text[position:start].rstrip(" ")] if repeated else [text[position:start], replacement]
            used.add(replacement)
        position = max(position, end)
    return "".join(result) + text[position:]
