"""Recognises whose export some files are, and reads them."""

import re
from collections.abc import Callable, Iterable, Sequence

from whosees.archives import photos
from whosees.archives.archive import Archive, Damaged, Skipped
from whosees.archives.bluesky import Bluesky
from whosees.archives.facebook import Facebook
from whosees.archives.files import UNREADABLE, Entry, Unpacker
from whosees.archives.instagram import Instagram
from whosees.archives.layout import Part, SiteReader
from whosees.archives.linkedin import LinkedIn
from whosees.archives.mastodon import Mastodon
from whosees.archives.reddit import Reddit
from whosees.archives.x import X
from whosees.model.errors import BadInput

READERS: tuple[type[SiteReader], ...] = (Facebook, Instagram, X, Mastodon, Bluesky, Reddit, LinkedIn)

Progress = Callable[[float], None]
"""Hears the share that is done, from 0 to 1."""

_HEAD_BYTES = 16_384
_DATA_FILE = re.compile(r"\.(json|js|html|csv|car)(\.txt)?$", re.IGNORECASE)
# Looking at a picture's first bytes takes about as long as reading this much data.
_PICTURE_BYTES = 2_000
_INSTAGRAM_PAGES = re.compile(r"(your_instagram_activity|followers_and_following)/.*\.html$")
_FEW_FILES = 20


def read_export(given: Iterable[Entry], progress: Progress = lambda _: None) -> Archive:
    with Unpacker() as unpacker:
        entries = list(unpacker.entries(iter(given)))
        unreadable = [Skipped(path, None, why) for path, why in unpacker.unreadable]
        reader, claimed = _recognise(entries, unreadable)
        archive = reader.archive
        archive.skipped += unreadable
        for entry, _ in claimed:
            unpacker.allow_for(entry)
        pictures = [entry for entry in entries if photos.PICTURE.search(entry.path)]
        done, total = 0, sum(entry.size for entry, _ in claimed) + _PICTURE_BYTES * len(pictures) + 1

        def advance(size: int = _PICTURE_BYTES) -> None:
            nonlocal done
            done += size
            progress(done / total)

        for entry, part in claimed:
            _read(archive, entry, part)
            advance(entry.size)
        reader.finish()
        folders = re.compile(reader.photo_folders or "(?!)")
        own = (one for one in pictures if one.name in archive.photos or folders.search(one.path))
        photos.read_exif(archive, own, advance)
    photos.add_places(archive)
    if archive.skipped and not (archive.posts or archive.people or archive.fields or archive.likes):
        raise BadInput(f"Nothing in this {reader.label} export could be read. {archive.skipped[0]}.")
    archive.posts.sort(key=lambda post: post.created_at, reverse=True)
    progress(1)
    return archive


def _read(archive: Archive, entry: Entry, part: Part) -> None:
    try:
        part.read(entry)
    except Damaged as error:
        archive.skipped.append(Skipped(entry.path, None, str(error)))
    except UNREADABLE:
        archive.skipped.append(Skipped(entry.path, None, "the file is damaged or cannot be opened"))


def _recognise(
    entries: list[Entry], unreadable: list[Skipped]
) -> tuple[SiteReader, list[tuple[Entry, Part]]]:
    readers = [kind() for kind in READERS]
    parts = [(reader, part) for reader in readers for part in reader.parts()]
    claims: list[tuple[SiteReader, Part, Entry]] = []
    proven: dict[SiteReader, None] = {}

    def look_at(entry: Entry, *, renamed: bool) -> None:
        named = [pair for pair in parts if pair[1].path.search(entry.path)]
        others = [pair for pair in parts if not pair[1].needs_name] if renamed else []
        head = _head(entry) if named or others else ""
        marked = next((pair for pair in named + others if pair[1].is_marked_in(head)), None)
        if marked:
            proven[marked[0]] = None
        # Without a mark, the file goes by its name to whichever site the other files prove.
        claims.extend((reader, part, entry) for reader, part in dict([marked] if marked else named).items())

    data = [entry for entry in entries if entry.chosen or _DATA_FILE.search(entry.path)]
    for entry in data:
        look_at(entry, renamed=entry.chosen)
    if not proven and len(data) <= _FEW_FILES:
        claims.clear()
        for entry in data:
            look_at(entry, renamed=True)
    if len(proven) > 1:
        sites = " and ".join(reader.label for reader in proven)
        raise BadInput(f"This holds exports from {sites}. Give WhoSees one at a time.")
    if not proven:
        raise BadInput(_why_not(entries, unreadable, [entry for _, _, entry in claims]))
    [reader] = proven
    return reader, [
        (entry, part) for owner, part in parts if owner is reader for _, same, entry in claims if same is part
    ]


def _head(entry: Entry) -> str:
    try:
        # Without its zeros UTF-16 is recognised too, and can then be refused for the right reason.
        return entry.head(_HEAD_BYTES).replace(b"\0", b"").decode("utf-8-sig", errors="ignore")
    except UNREADABLE:
        return ""


def _why_not(entries: Sequence[Entry], unreadable: Sequence[Skipped], well_named: Sequence[Entry]) -> str:
    if unreadable:
        return f"{unreadable[0]}."
    if any(_INSTAGRAM_PAGES.search(entry.path) for entry in entries):
        return "This Instagram export is in HTML, which WhoSees cannot read. Request it again as JSON."
    if entries and not any(entry.size for entry in entries):
        return f"{entries[0].name} is empty. Download the export again."
    *most, last = (reader.label for reader in READERS)
    sentence = f"This is not a data export from {', '.join(most)} or {last}"
    if well_named:
        return f"{sentence}: {well_named[0].name} is damaged, or lacks the site's columns or fields."
    return f"{sentence}: it has no posts, profile or friends. If the export came in parts, give them all."
