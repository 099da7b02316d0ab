"""Inference as a library: no daemon and no store."""

from collections.abc import Iterable

from whosees.inference.engine import Engine, refuse_overlong
from whosees.inference.mechanism import Presence
from whosees.inference.profile import best_guesses
from whosees.model.errors import BadInput
from whosees.model.findings import Finding
from whosees.model.items import Item


class Auditor:
    def __init__(self) -> None:
        self._engine = Engine()

    def check(self, texts: Iterable[str]) -> list[list[Finding]]:
        """For each text, the findings that its badge would show."""
        return [list(reading.findings) for reading in self._engine.read(_as_posts(texts), clues=False)]

    def profile(self, texts: Iterable[str]) -> dict[str, dict[str, float]]:
        """What one author's posts add up to: {attribute: {value: confidence}}, weak guesses included."""
        posts = _as_posts(texts)
        readings = self._engine.read(posts)
        unreadable = frozenset(
            post.id for post, reading in zip(posts, readings, strict=True) if not reading.readable
        )
        findings = [finding for reading in readings for finding in reading.findings]
        return best_guesses(findings + self._engine.read_whole(Presence(posts, unreadable=unreadable)))


def _as_posts(texts: Iterable[str]) -> list[Item]:
    listed = list(texts)
    if isinstance(texts, str) or not all(isinstance(text, str) for text in listed):
        raise BadInput("Give a list of texts, one for each post.")
    refuse_overlong(listed)
    return [Item(str(index), text) for index, text in enumerate(listed)]
