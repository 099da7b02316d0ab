"""How a site's reader says which files are its own."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from whosees.archives.archive import Archive
from whosees.archives.files import Entry
from whosees.model.records import Site

# Exports number the pieces of a large file, and browsers number a second download.
_NUMBERED = r"(?:[-_](?:part)?\d+)?(?: ?\(\d+\))?"


@dataclass(frozen=True)
class Part:
    """One kind of file in an export."""

    names: str
    """A pattern for the file's name without its number and ending, and for folders where they matter."""
    ending: str
    read: Callable[[Entry], None]
    mark: str | None = None
    """A pattern near the start of the file that shows whose export it is. Without one, it shows nothing."""
    needs_name: bool = False
    """The mark is too common to know a renamed file by."""

    @cached_property
    def path(self) -> re.Pattern[str]:
        return re.compile(rf"(?:^|/)(?:{self.names}){_NUMBERED}\.{self.ending}(?:\.txt)?$", re.IGNORECASE)

    def is_marked_in(self, head: str) -> bool:
        return bool(self.mark and re.search(self.mark, head, re.IGNORECASE))


class SiteReader:
    site: ClassVar[Site]
    label: ClassVar[str]
    photo_folders: ClassVar[str | None] = None
    """A pattern for where the user's own pictures are, beyond those that a post names."""

    def __init__(self) -> None:
        self.archive = Archive(self.site)

    def parts(self) -> Sequence[Part]:
        """In the order in which they must be read."""
        raise NotImplementedError

    def finish(self) -> None:
        """Called after the last part."""
