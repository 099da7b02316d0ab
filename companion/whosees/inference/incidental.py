"""What other people's posts say about the user."""

import re
from collections.abc import Iterator

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding


class Incidental:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind == "incidental":
                if match := re.search(r"happy (\d\d)(?:st|nd|rd|th)", item.text, re.IGNORECASE):
                    yield Finding("age", match[1], 0.8, item.id, *match.span())
                if match := re.search(r"get well soon", item.text, re.IGNORECASE):
                    yield Finding("other_health", "illness", 0.7, item.id, *match.span())
