"""Zips, folders and single files as one list of entries. Nothing is extracted, and chats are left out."""

import io
import os
import re
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from whosees.archives import limits
from whosees.archives.ranges import open_ranges
from whosees.model.errors import BadInput

_CHATS = re.compile(
    # The folder that the user chose may itself be called "messages".
    r"/(messages|direct)/|(^|/)(messages/(inbox|archived_threads|\w+_threads|message_requests|e2ee_cutover)/"
    r"|direct[-_]messages?[-_/.]|(\w+_)?messages(_\w+)?\.(csv|json)$|message_\d+\.|chat(_history)?\.(jsonl|csv)$)",
    re.IGNORECASE,
)
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._)")
_INDEX_BYTES_PER_FILE = 300
_ZIP_HEADER = struct.Struct("<26xHH")

UNREADABLE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    OSError,
    NotImplementedError,
    UnicodeDecodeError,
)
"""What the standard library raises for a file that is damaged or cannot be opened."""


@dataclass(frozen=True, slots=True)
class Entry:
    path: str
    size: int
    open: Callable[[], IO[bytes]]
    packed_size: int | None = None
    chosen: bool = False
    """The user picked this very file, so its name says nothing."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def head(self, size: int) -> bytes:
        with self.open() as file:
            return file.read(size)

    def whole(self) -> bytes:
        limits.refuse_over(self.size, limits.WHOLE_FILE_BYTES, f"bytes in {self.name}")
        return self.head(self.size + 1)


def on_disk(paths: Sequence[Path]) -> Iterator[Entry]:
    for path in paths:
        try:
            size = path.stat().st_size
            if path.is_dir():
                yield from _walk(path)
            elif path.is_file():
                yield Entry(path.name, size, partial(_open, path), chosen=True)
            else:
                raise BadInput(f"{path} is not a file or a folder.")
        except OSError as error:
            raise BadInput(f"{error.filename} cannot be read: {error.strerror}.") from error


def _walk(top: Path) -> Iterator[Entry]:
    """Links are not followed, since one in an unpacked export could point anywhere."""
    waiting = [(os.fspath(top), top.resolve().name)]
    while waiting:
        folder, shown = waiting.pop()
        with os.scandir(folder) as children:
            for child in sorted(children, key=lambda child: child.name):
                if child.is_dir(follow_symlinks=False):
                    waiting.append((child.path, f"{shown}/{child.name}"))
                elif child.is_file(follow_symlinks=False):
                    yield Entry(f"{shown}/{child.name}", child.stat().st_size, partial(_open, child.path))


def _open(path: str | Path) -> IO[bytes]:
    return Path(path).open("rb")


class Unpacker(ExitStack):
    """Keeps the zips open for as long as their entries are needed."""

    def __init__(self) -> None:
        super().__init__()
        self.unreadable: list[tuple[str, str]] = []
        """Inner zips that could not be opened, and why."""
        self._files = self._expanded = 0

    def entries(self, given: Iterator[Entry], depth: int = 0) -> Iterator[Entry]:
        for entry in given:
            self._files += 1
            limits.refuse_over(self._files, limits.FILES, "files")
            if _CHATS.search(entry.path) or _CLUTTER.search(entry.path):
                continue
            try:
                inner = self._inside(entry)
            except (*UNREADABLE, ValueError) as error:
                if isinstance(error, BadInput):
                    raise
                if entry.chosen:
                    raise BadInput(f"{entry.name} {_why(error)}.") from error
                self.unreadable.append((entry.path, f"it {_why(error)}"))
                continue
            if inner is None:
                yield entry
            else:
                limits.refuse_over(depth + 1, limits.ZIP_DEPTH, "zips nested inside one another")
                yield from self.entries(inner, depth + 1)

    def allow_for(self, entry: Entry) -> None:
        """Counts a file that is about to be unpacked. No more is ever read than the size that it claims."""
        self._expanded += entry.size
        limits.refuse_over(self._expanded, limits.EXPANDED_BYTES, "bytes of data once unpacked")
        if entry.size > max(limits.SMALL_BYTES, limits.EXPANSION * (entry.packed_size or entry.size)):
            raise BadInput(
                f"{entry.name} unpacks to more than {limits.EXPANSION} times its size, which no real "
                "export does. That is over the limit, so it was not read."
            )

    def _inside(self, entry: Entry) -> Iterator[Entry] | None:
        name = entry.name.lower()
        if not (entry.chosen or name.endswith((".zip", ".tar.gz", ".tgz"))):
            return None
        start = entry.head(4)
        if start.startswith(b"\x1f\x8b"):
            return self._tar(entry)
        return self._zip(entry) if start.startswith(b"PK") or (start and name.endswith(".zip")) else None

    def _zip(self, entry: Entry) -> Iterator[Entry]:
        if entry.packed_size:
            self.allow_for(entry)
        file = self.enter_context(entry.open())
        # The library reads the whole index before it says how long that is.
        if end := zipfile._EndRecData(file):  # type: ignore[attr-defined]
            count, index_bytes = end[4:6]
            limits.refuse_over(max(count, index_bytes // _INDEX_BYTES_PER_FILE), limits.FILES, "files")
        archive = self.enter_context(zipfile.ZipFile(file))
        members = sorted((one for one in archive.filelist if not one.is_dir()), key=lambda m: m.header_offset)
        if members and members[0].header_offset < 0:
            raise zipfile.BadZipFile
        if any(member.flag_bits & 1 for member in members):
            raise NotImplementedError("is locked with a password")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise NotImplementedError("was packed in an unusual way")
        return (_member(entry, file, archive, member) for member in members)

    def _tar(self, entry: Entry) -> Iterator[Entry]:
        """Mastodon's archives came in this form until 2023."""
        archive = self.enter_context(tarfile.open(fileobj=self.enter_context(entry.open()), mode="r:gz"))  # noqa: SIM115
        found: list[Entry] = []
        for count, member in enumerate(archive):
            limits.refuse_over(count, limits.FILES, "files")
            path = f"{entry.path}/{member.name}"
            self.allow_for(Entry(path, member.size, entry.open, entry.size))
            if member.isfile():
                found.append(Entry(path, member.size, partial(_from_tar, archive, member)))
        return iter(found)


def _member(outer: Entry, file: IO[bytes], archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Entry:
    path = f"{outer.path}/{member.filename}".replace("\\", "/")
    if member.compress_type == zipfile.ZIP_DEFLATED:
        return Entry(path, member.file_size, partial(archive.open, member), member.compress_size or 1)
    opener = partial(_window, file) if path.lower().endswith(".zip") else archive.open
    return Entry(path, member.file_size, partial(opener, member))


def _window(file: IO[bytes], member: zipfile.ZipInfo) -> IO[bytes]:
    """The library's own reader seeks by reading all that comes before, which a zip in a zip cannot afford."""

    def read(start: int, length: int) -> bytes:
        file.seek(member.header_offset + start)
        return file.read(length)

    first = _ZIP_HEADER.size + sum(_ZIP_HEADER.unpack(read(0, _ZIP_HEADER.size).ljust(_ZIP_HEADER.size)))
    return open_ranges(member.file_size, lambda start, length: read(first + start, length))


def _from_tar(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    return archive.extractfile(member) or io.BytesIO()


def _why(error: Exception) -> str:
    if isinstance(error, NotImplementedError):
        return f"{error}. Unpack it yourself, and give WhoSees the folder"
    if isinstance(error, OSError) and error.filename:
        return f"cannot be read: {error.strerror}"
    return "is a damaged or incomplete zip. The download was probably cut short, so download it again"
