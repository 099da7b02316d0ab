"""Bluesky's repo.car: CBOR blocks, and a tree that gives each record its name."""

from collections.abc import Iterator, Sequence
from typing import Any

import cbor2

from whosees.archives import limits
from whosees.archives.archive import Damaged
from whosees.archives.dates import read_date
from whosees.archives.files import Entry
from whosees.archives.layout import Part, SiteReader
from whosees.model.records import PUBLIC

# Every block of a repository is named by a SHA-256 digest behind a four-byte prefix.
_NAME_BYTES = 36
_POST, _PROFILE = "app.bsky.feed.post", "app.bsky.actor.profile"
_FOLLOW, _LIST, _LIST_ITEM = "app.bsky.graph.follow", "app.bsky.graph.list", "app.bsky.graph.listitem"
_CUT_SHORT = "the file is damaged or cut short. Download it again"


class Bluesky(SiteReader):
    site, label = "bluesky", "Bluesky"

    def __init__(self) -> None:
        super().__init__()
        self._lists: dict[str, str] = {}

    def parts(self) -> Sequence[Part]:
        return (Part("[^/]*", "car", self._repository, r"(?s)\A.{0,12}eroots.{0,200}gversion"),)

    def _repository(self, entry: Entry) -> None:
        root, blocks = _blocks(entry.whole())
        try:
            commit = _decode(blocks, root)
            did, top = commit["did"], _link(commit["data"])
            self.archive.identify(id=did, url=f"https://bsky.app/profile/{did}")
        except (KeyError, TypeError, AttributeError) as error:
            raise Damaged("it is not a Bluesky account's repository") from error
        # By name, so that lists come before their members.
        rows = sorted(_records(blocks, top), key=lambda row: row[0])
        self.archive.each(entry, rows, lambda row: self._record(did, row[0], blocks, row[1]))

    def _record(self, did: str, key: str, blocks: dict[bytes, bytes], name: bytes) -> None:
        kind = key.partition("/")[0]
        if kind not in (_POST, _PROFILE, _FOLLOW, _LIST, _LIST_ITEM):
            return
        record, uri = _decode(blocks, name), f"at://{did}/{key}"
        if kind == _POST:
            self._post(did, uri, record)
        elif kind == _PROFILE:
            self.archive.identify(name=record.get("displayName") or "")
            self.archive.add_field("bio", "Bio", record.get("description"), PUBLIC)
            self.archive.add_field("pronouns", "Pronouns", record.get("pronouns"), PUBLIC)
            self.archive.add_field("website", "Website", record.get("website"), PUBLIC)
        elif kind == _FOLLOW:
            followed = record["subject"]
            self.archive.add_person(followed, url=f"https://bsky.app/profile/{followed}", followed_by_me=True)
        elif kind == _LIST:
            self._lists[uri] = record["name"]
        elif record["subject"] in self.archive.people:
            self.archive.add_person(record["subject"], on_list=self._lists.get(record["list"]))

    def _post(self, did: str, uri: str, record: dict[str, Any]) -> None:
        features = [one for facet in record.get("facets") or () for one in facet["features"]]
        embed = record.get("embed") or {}
        embed = embed.get("media") or embed
        media = embed.get("images") or embed.get("items") or ([embed] if "video" in embed else [])
        answered = record["reply"]["parent"]["uri"].split("/")[2] if record.get("reply") else did
        self.archive.add_post(
            id=uri,
            kind="post" if answered == did else "comment",
            created_at=read_date(record["createdAt"]),
            url=f"https://bsky.app/profile/{did}/post/{uri.rpartition('/')[2]}",
            text=record["text"],
            alt_texts=tuple(one["alt"] for one in media if one.get("alt")),
            pictures=len(media),
            language=(record.get("langs") or [None])[0],
            audience=PUBLIC,
            people=tuple(sorted({answered, *(one["did"] for one in features if "did" in one)} - {did})),
            links=[one.get("uri") for one in (*features, embed.get("external") or {})],
        )


def _blocks(data: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The name of the first block, and all of them undecoded."""
    sections = _sections(data)
    try:
        root = _link(cbor2.loads(next(sections))["roots"][0])
    except (cbor2.CBORError, StopIteration, LookupError, TypeError, AttributeError) as error:
        raise Damaged(_CUT_SHORT) from error
    blocks = {}
    for count, section in enumerate(sections):
        limits.refuse_over(count, limits.RECORDS, "records")
        blocks[section[:_NAME_BYTES]] = section[_NAME_BYTES:]
    return root, blocks


def _sections(data: bytes) -> Iterator[bytes]:
    """Each has its length in front, seven bits to a byte. What a cut leaves of the last is dropped."""
    place = 0
    while place < len(data):
        length = 0
        for shift, byte in enumerate(data[place : place + 5]):
            length |= (byte & 0x7F) << 7 * shift
            place += 1
            if byte < 0x80:
                break
        if not length or place + length > len(data):
            return
        yield data[place : place + length]
        place += length


def _records(blocks: dict[bytes, bytes], top: bytes) -> Iterator[tuple[str, tuple[str, bytes] | Damaged]]:
    waiting, seen = [top], set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        try:
            node, key = _decode(blocks, name), b""
            waiting += [_link(link) for link in (node["l"], *(row["t"] for row in node["e"])) if link]
            for row in node["e"]:
                # Each key keeps the start of the one before.
                key = (key[: row["p"]] + row["k"])[:1_024]
                yield key.decode(), (key.decode(), _link(row["v"]))
        except (Damaged, LookupError, TypeError, AttributeError, ValueError):
            yield "part of its index", Damaged(_CUT_SHORT)


def _link(tag: Any) -> bytes:
    return bytes(tag.value[1:])


def _decode(blocks: dict[bytes, bytes], name: bytes) -> Any:
    try:
        return cbor2.loads(blocks[name])
    except (KeyError, cbor2.CBORError, RecursionError) as error:
        raise Damaged(_CUT_SHORT) from error
