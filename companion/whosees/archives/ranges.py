"""A file made from a function that returns ranges of its bytes."""

import io
from collections.abc import Callable
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_BUFFER = 32_768
_LONGEST_RANGE = 1_048_576


def open_ranges(size: int, read: Callable[[int, int], bytes]) -> IO[bytes]:
    """`read` takes a start and a length."""
    return io.BufferedReader(_Ranges(size, read), _BUFFER)


class _Ranges(io.RawIOBase):
    def __init__(self, size: int, read: Callable[[int, int], bytes]) -> None:
        self._size, self._read, self._place = size, read, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        place = offset + (0, self._place, self._size)[whence]
        if place < 0:
            raise OSError("before the start of the file")
        self._place = place
        return place

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        length = min(len(view), self._size - self._place, _LONGEST_RANGE)
        data = self._read(self._place, length)[:length] if length > 0 else b""
        view[: len(data)] = data
        self._place += len(data)
        return len(data)
