"""One account's posts, profile fields and likes, with what was read from them."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

from pydantic import TypeAdapter

from whosees.model.findings import Reading
from whosees.model.items import Item
from whosees.model.records import EXPORT_ID, Audience, Like, Post, ProfileField
from whosees.store.aliases import Aliases
from whosees.store.database import transaction
from whosees.store.identity import content_alias, is_roughly, merge, rough_aliases, same_words
from whosees.store.people import People

Kind = Literal["post", "field", "like"]
ItemRecord = Post | ProfileField | Like

_MODELS: dict[str, type[ItemRecord]] = {"post": Post, "field": ProfileField, "like": Like}
STALE_REPLY_SECONDS = 300
_READING = TypeAdapter(Reading)


@dataclass(frozen=True, slots=True)
class StoredItem:
    id: str
    record: ItemRecord
    """People in it have our ids. Its own id is the site's."""
    reading: Reading | None = None
    read_by: str | None = None

    def as_item(self, profile_url: str | None) -> Item:
        if isinstance(self.record, Post):
            return Item.of_post(self.id, self.record)
        if isinstance(self.record, Like):
            return Item.of_like(self.id, self.record)
        return Item.of_field(self.id, self.record, profile_url)


class Items:
    def __init__(self, db: Connection, account: int) -> None:
        self._db, self._account = db, account
        self._aliases, self._people = Aliases(db, account), People(db, account)

    def post_id(self, site_id: str) -> str | None:
        id = self._aliases.find("post", site_id)
        return None if id is None else str(id)

    def site_ids(self) -> dict[str, str]:
        """Of the posts that have one, by our id."""
        query = "SELECT CAST(target AS TEXT), alias FROM aliases WHERE account = ? AND kind = 'post'"
        return dict(self._db.execute(query, (self._account,)))

    def put_post(self, seen: Post, *, imported: bool) -> StoredItem | None:
        """None if the post is known as it is, or was deleted."""
        seen = seen.model_copy(
            update={"audience": self.with_our_ids(seen.audience), "people": self._people.ids_of(seen.people)}
        )
        content, rough = content_alias(seen), rough_aliases(seen)
        id = self._match(seen, content) or self._match_roughly(seen, rough)
        is_new = id is None
        if id is None:
            id = self._insert("post")
        self._aliases.add("post_content", content, id)
        self._aliases.add("post_rough", rough[0], id)
        if seen.id:
            self._aliases.add("post", seen.id, id)
        if is_new or (not imported and self._was_restored(id)):
            return self._write(id, seen, stays_aside=imported)
        old = self._post(id)
        if old is None:
            return None
        new = merge(old, seen, imported=imported)
        return self._write(id, new, stays_aside=imported and same_words(old, new))

    def put_like(self, like: Like, *, imported: bool) -> StoredItem | None:
        """An export gives only a name, so there it stands for the page of that name that the site shows."""
        by_name = EXPORT_ID + like.name.lower()[:400]
        if twin := self._aliases.find("like", by_name):
            if self._value(twin, "id") == by_name:
                self._aliases.add("like", like.id, twin)
            elif like.id == by_name:
                return None
        id, item = self._put("like", like.id, like, imported=imported)
        self._aliases.add("like", by_name, id)
        return item

    def replace_fields(
        self, fields: Iterable[ProfileField], kinds: Container[str] | None, *, imported: bool
    ) -> tuple[list[StoredItem], list[str]]:
        """The fields that changed, and the ids of those that are gone."""
        query = """SELECT id, record ->> 'kind' FROM items
                   WHERE account = ? AND kind = 'field' AND record IS NOT NULL"""
        gone = {
            id for id, kind in self._db.execute(query, (self._account,)) if kinds is None or kind in kinds
        }
        changed, kept = [], set()
        for field in fields:
            alias = f"{field.kind} {field.label}"
            # Two jobs or two schools can share a label.
            while alias in kept:
                alias += "+"
            kept.add(alias)
            id, item = self._put("field", alias, field, imported=imported)
            gone.discard(id)
            changed += [item] if item else []
        for id in gone:
            self.bury(str(id))
        return changed, [str(id) for id in gone]

    def delete_post(self, site_id: str) -> str:
        """Leaves a tombstone, even for a post never seen, so that an import cannot revive it."""
        id = self._aliases.find("post", site_id) or self._insert("post")
        self._aliases.add("post", site_id, id)
        self.bury(str(id))
        return str(id)

    def bury(self, id: str) -> None:
        query = """UPDATE items SET record = NULL, reading = NULL, read_by = NULL, buried_at = unixepoch()
                   WHERE id = ? AND account = ?"""
        self._db.execute(query, (id, self._account))

    def set_aside(self, id: str) -> None:
        self._db.execute("UPDATE items SET set_aside = 1 WHERE id = ? AND account = ?", (id, self._account))

    def take_back(self, id: str) -> StoredItem | None:
        """Undoes `set_aside`."""
        query = "UPDATE items SET set_aside = 0 WHERE id = ? AND account = ? RETURNING kind, record"
        for kind, record in self._db.execute(query, (id, self._account)).fetchall():
            if record:
                return StoredItem(id, _MODELS[kind].model_validate_json(record))
        return None

    def all(self) -> Iterator[StoredItem]:
        """The rows are fetched at once and parsed lazily, so another thread may take the iterator."""
        query = """SELECT id, kind, record, reading, read_by FROM items
                   WHERE account = ? AND record IS NOT NULL AND NOT set_aside"""
        return (
            StoredItem(
                str(id),
                _MODELS[kind].model_validate_json(record),
                _READING.validate_json(reading) if reading else None,
                read_by,
            )
            for id, kind, record, reading, read_by in self._db.execute(query, (self._account,)).fetchall()
        )

    def after(self, id: str, count: int) -> list[StoredItem]:
        """The next few, without readings. They come as one row, since each row waits for other threads."""
        query = """SELECT json_group_array(json_array(id, kind, record)) FROM (
                       SELECT id, kind, record FROM items NOT INDEXED WHERE id > ? AND account = ?
                       AND record IS NOT NULL AND NOT set_aside ORDER BY id LIMIT ?)"""
        rows = json.loads(self._db.execute(query, (int(id), self._account, count)).fetchone()[0])
        return [StoredItem(str(id), _MODELS[kind].model_validate_json(row)) for id, kind, row in sorted(rows)]

    def fields(self) -> list[ProfileField]:
        query = "SELECT record FROM items WHERE account = ? AND kind = 'field' AND record IS NOT NULL"
        return [ProfileField.model_validate_json(row) for (row,) in self._db.execute(query, (self._account,))]

    def keep_readings(self, readings: Mapping[str, Reading], read_by: str) -> None:
        with transaction(self._db):
            self._db.executemany(
                "UPDATE items SET reading = ?, read_by = ? WHERE id = ? AND record IS NOT NULL",
                [(_READING.dump_json(reading).decode(), read_by, id) for id, reading in readings.items()],
            )

    def with_our_ids(self, audience: Audience) -> Audience:
        if not (audience.allow or audience.deny):
            return audience
        return audience.model_copy(
            update={"allow": self._people.ids_of(audience.allow), "deny": self._people.ids_of(audience.deny)}
        )

    def _match(self, seen: Post, content: str) -> int | None:
        if seen.id and (id := self._aliases.find("post", seen.id)):
            return id
        id = self._aliases.find("post_content", content)
        twin = self._post(id) if id else None
        # Two ids from the site are two posts, however alike.
        return None if twin and twin.id and seen.id else id

    def _match_roughly(self, seen: Post, aliases: Iterable[str]) -> int | None:
        for alias in aliases:
            if id := self._aliases.find("post_rough", alias):
                twin = self._post(id)
                if is_roughly(twin, seen) and not (twin and twin.id and seen.id):
                    return id
        return None

    def _was_restored(self, id: int) -> bool:
        """Some sites can bring a deleted post back. Sooner than this, a sighting is only a stale reply."""
        query = "SELECT 1 FROM items WHERE id = ? AND record IS NULL AND buried_at < unixepoch() - ?"
        return self._db.execute(query, (id, STALE_REPLY_SECONDS)).fetchone() is not None

    def _post(self, id: int) -> Post | None:
        [(record,)] = self._db.execute("SELECT record FROM items WHERE id = ?", (id,))
        return Post.model_validate_json(record) if record else None

    def _value(self, id: int, key: str) -> object:
        return self._db.execute("SELECT record ->> ? FROM items WHERE id = ?", (key, id)).fetchone()[0]

    def _put(
        self, kind: Literal["field", "like"], alias: str, record: ProfileField | Like, *, imported: bool
    ) -> tuple[int, StoredItem | None]:
        id = self._aliases.find(kind, alias) or self._insert(kind)
        self._aliases.add(kind, alias, id)
        is_reworded = isinstance(record, ProfileField) and record.text != self._value(id, "text")
        record = record.model_copy(update={"audience": self.with_our_ids(record.audience)})
        return id, self._write(id, record, stays_aside=imported and not is_reworded)

    def _insert(self, kind: Kind) -> int:
        query = "INSERT INTO items (account, kind) VALUES (?, ?) RETURNING id"
        return int(self._db.execute(query, (self._account, kind)).fetchone()[0])

    def _write(self, id: int, record: ItemRecord, *, stays_aside: bool) -> StoredItem | None:
        """An export may be older than the user's word that an item is gone, but new words are checked."""
        changed = self._db.execute(
            """UPDATE items SET record = ?1, reading = NULL, read_by = NULL, set_aside = set_aside AND ?3
               WHERE id = ?2 AND (record IS NOT ?1 OR set_aside AND NOT ?3) RETURNING set_aside""",
            (record.model_dump_json(exclude_defaults=True), id, stays_aside),
        ).fetchall()
        return StoredItem(str(id), record) if changed == [(0,)] else None
