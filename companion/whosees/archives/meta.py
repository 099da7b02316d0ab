"""What Facebook's and Instagram's JSON exports have in common."""

import re
from collections.abc import Iterator
from typing import Any

from whosees.archives.archive import Archive
from whosees.archives.dates import from_epoch
from whosees.archives.files import Entry
from whosees.archives.json_rows import json_rows

# A file is an array, or an object around one, or a lone record without either.
_ARRAY = r'\A\s*(?:\{\s*"(?!media"|label_values"|attachments"|data"|tags"|\w+_list_data")\w+"\s*:\s*)?\['
_AS_BYTES = re.compile("(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+")


def meta_rows(entry: Entry, before: str = _ARRAY) -> Iterator[tuple[str, Any]]:
    for where, row in json_rows(entry, before):
        try:
            yield where, repaired(row)
        except RecursionError:
            yield where, None


def repaired(value: Any) -> Any:
    """Meta writes each byte of UTF-8 as a character of its own."""
    if isinstance(value, str):
        return value if value.isascii() else _AS_BYTES.sub(_decoded, value)
    if isinstance(value, list):
        return [repaired(each) for each in value]
    if isinstance(value, dict):
        return {key: repaired(each) for key, each in value.items()}
    return value


def _decoded(run: re.Match[str]) -> str:
    try:
        return run[0].encode("latin-1").decode()
    except UnicodeDecodeError:
        return run[0]


def labelled(record: dict[str, Any]) -> dict[str, Any]:
    """The newer files' `label_values`, by their lower-case labels."""
    return {
        row["label"].lower(): row.get("value") or row.get("timestamp_value") or ""
        for row in record.get("label_values", ())
        if "label" in row
    }


def note_photo(archive: Archive, media: dict[str, Any]) -> None:
    facts: dict[str, Any] = {}
    for kind in (media.get("media_metadata") or {}).values():
        for found in (kind, *kind.get("exif_data", ())) if isinstance(kind, dict) else ():
            facts |= found
    time = facts.get("taken_timestamp") or media.get("creation_timestamp")
    if media.get("uri"):
        archive.add_photo(media["uri"], from_epoch(time) if time else None, facts)
