"""Changes a text while remembering where each part came from."""

from bisect import bisect_right
from collections.abc import Iterable

Edit = tuple[int, int, str]


class Rewritten:
    def __init__(self, original: str, edits: Iterable[Edit]) -> None:
        """`edits` are (start, end, replacement), in order and without overlaps."""
        parts: list[str] = []
        self._starts: list[int] = []
        self._sources: list[tuple[int, int, bool]] = []
        done = length = 0
        for start, end, replacement in (*edits, (len(original), len(original), "")):
            for part, source in (
                (original[done:start], (done, start, True)),
                (replacement, (start, end, False)),
            ):
                if part:
                    parts.append(part)
                    self._starts.append(length)
                    self._sources.append(source)
                    length += len(part)
            done = end
        self.text = "".join(parts)

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The original span behind a span of `text`, which must not be empty."""
        return self._origin(start)[0], self._origin(end - 1)[1]

    def _origin(self, at: int) -> tuple[int, int]:
        part = bisect_right(self._starts, at) - 1
        start, end, kept = self._sources[part]
        offset = start + at - self._starts[part]
        return (offset, offset + 1) if kept else (start, end)
