"""What other people's posts say about the user."""

from collections.abc import Iterator
from dataclasses import replace

from whosees.inference.mechanism import Presence
from whosees.inference.names import THE_USER, mentions_of
from whosees.inference.text.reader import shipped_reader
from whosees.inference.text.rewriting import Rewritten
from whosees.model.findings import Finding


class Incidental:
    per_item = True

    def __init__(self) -> None:
        self._reader = shipped_reader()

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind != "incidental" or item.id in presence.unreadable:
                continue
            mentions = mentions_of(presence.names).finditer(item.text)
            addressed = Rewritten(item.text, ((*mention.span(), THE_USER) for mention in mentions))
            for found in self._reader.read(replace(item, text=addressed.text), clues=presence.wants_clues):
                start, end = addressed.source(found.start, found.end)
                yield replace(found, start=start, end=end)
