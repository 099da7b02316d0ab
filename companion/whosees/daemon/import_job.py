"""Reads an export dropped on the dashboard. The page keeps the files, and is asked for byte ranges."""

import asyncio
import secrets
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Annotated

from pydantic import Field, NonNegativeInt

from whosees.archives.archive import Archive
from whosees.archives.files import Entry
from whosees.archives.ranges import open_ranges
from whosees.model.base import Record, View
from whosees.model.errors import BadInput
from whosees.store.imports import Import

PAGE_SECONDS = 120
KEPT_SECONDS = 1_800
_NEWS_SECONDS = 0.25


class DroppedFile(Record):
    path: Annotated[str, Field(min_length=1, max_length=4_000)]
    """With its folders, if a folder was dropped."""
    size: NonNegativeInt


class ByteRange(View):
    file: int
    """A place in the list of dropped files."""
    start: int
    length: int


class ImportJob:
    def __init__(self, files: Sequence[DroppedFile]) -> None:
        self.id = secrets.token_hex(8)
        self.share = 0.0
        self.wanted: ByteRange | None = None
        self.archive: Archive | None = None
        self.error: Exception | None = None
        self.saving: Import | None = None
        self.cancelled = False
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()
        self._bytes: Future[bytes] = Future()
        self._expiry: asyncio.TimerHandle | None = None
        # Not the loop's own pool, which would be waited for when the companion stops.
        Thread(target=self._read, args=(files,), daemon=True).start()

    def cancel(self) -> None:
        self.cancelled, self.archive, self.wanted, self.saving = True, None, None, None
        if not self._bytes.done():
            self._bytes.set_result(b"")
        if self._expiry:
            self._expiry.cancel()
        self._news.set()

    def give(self, data: bytes) -> None:
        if self.wanted is None or len(data) != self.wanted.length:
            raise BadInput("The file changed while it was being read. Choose it again.")
        self.wanted = None
        self._bytes.set_result(data)

    async def news(self) -> None:
        """Returns when the page has something to do, or soon enough to move its progress bar."""
        if not (self.wanted or self.error or (self.archive and not self.saving)):
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _NEWS_SECONDS)

    def _read(self, files: Sequence[DroppedFile]) -> None:
        # Imported here, so that the companion starts without the libraries that only exports need.
        from whosees.archives.reading import read_export

        entries = (
            Entry(
                file.path,
                file.size,
                partial(open_ranges, file.size, partial(self._ask, number)),
                chosen="/" not in file.path,
            )
            for number, file in enumerate(files)
        )
        result: Archive | Exception
        try:
            result = read_export(entries, self._advance)
        except Exception as error:
            result = error
        # The loop has gone if the companion was stopped meanwhile.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._finish, result)

    def _advance(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise BadInput("The import was stopped.")

    def _ask(self, file: int, start: int, length: int) -> bytes:
        answer: Future[bytes] = Future()
        self._loop.call_soon_threadsafe(self._want, ByteRange(file=file, start=start, length=length), answer)
        with suppress(TimeoutError):
            if data := answer.result(PAGE_SECONDS):
                return data
        raise BadInput("The page stopped sending the file. Choose it again.")

    def _want(self, wanted: ByteRange, answer: Future[bytes]) -> None:
        self.wanted, self._bytes = wanted, answer
        self._news.set()
        if self.cancelled:
            self.cancel()

    def _finish(self, result: Archive | Exception) -> None:
        self.wanted = None
        if isinstance(result, Exception):
            self.error = result
        elif not self.cancelled:
            self.archive = result
            # An export that nobody confirms does not stay in memory.
            self._expiry = self._loop.call_later(KEPT_SECONDS, self.cancel)
        self._news.set()
