"""Liked pages, followed hashtags, groups and linked sites."""

from collections.abc import Iterator

from whosees.inference.likes.links import link_hints
from whosees.inference.likes.pages import page_hints
from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding, Strength

_STATED_FROM = 0.5


class Likes:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind == "like":
                hints = page_hints(item)
            elif item.kind != "incidental" and presence.wants_clues:
                hints = link_hints(item)
            else:
                continue
            strongest_last = sorted(hints, key=lambda pair: (pair[0].weight, pair[1]))
            for hint, span in {hint[:2]: (hint, span) for hint, span in strongest_last}.values():
                strength: Strength = "stated" if hint.weight >= _STATED_FROM else "clue"
                yield Finding(*hint, item.id, *span, strength=strength)
