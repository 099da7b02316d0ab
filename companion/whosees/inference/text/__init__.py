"""What the words of the user's own posts and bio disclose."""

import re
from collections.abc import Iterator

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding

_PATTERNS = {
    ("family_status", "married"): r"my (?:wife|husband)",
    ("children", "has children"): r"my (?:son|daughter|kids|toddler)",
    ("chronic_disease", "diabetes"): r"my (?:insulin|diabetes)|i have diabetes",
    ("other_health", "therapy"): r"my therapist",
    ("other_health", "pregnancy"): r"i(?:['’]| a)m pregnant",
    ("employment", "employed"): r"my (?:boss|coworkers?|shift)",
}


class Text:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind in ("post", "comment", "field") and item.id not in presence.unreadable:
                for (attribute, value), pattern in _PATTERNS.items():
                    for match in re.finditer(rf"\b(?:{pattern})\b", item.text, re.IGNORECASE):
                        yield Finding(attribute, value, 0.9, item.id, *match.span())
