"""Everything that was observed or answered, as one JSON document. It holds no key or pairing."""

import json
from sqlite3 import Connection
from typing import Any, Literal

from pydantic import BaseModel, JsonValue, ValidationError

from whosees.model.answers import Answer
from whosees.model.base import Record
from whosees.model.errors import BadInput
from whosees.model.records import Account, AccountKey, Id, Like, Person, Post, ProfileField, Site
from whosees.store.database import MIGRATIONS, IntegrityError, transaction

USER_SETTINGS = "name LIKE 'user.%'"


class _Person(Record):
    id: int
    record: Person | None
    answers_before: int
    met_as_follower: int = 0
    met_as_followed: int = 0


class _Edge(Record):
    low: int
    high: int


class _Item(Record):
    id: int
    kind: Literal["post", "field", "like"]
    record: Post | ProfileField | Like | None
    buried_at: int | None
    set_aside: int


class _Alias(Record):
    kind: str
    alias: str
    target: int


class _Answer(Record):
    id: int
    record: Answer


class _Note(Record):
    kind: str
    name: str
    record: JsonValue


class _Setting(Record):
    name: str
    value: str


class _Account(Record):
    id: int
    site: Site
    site_id: Id
    record: Account | None
    people: list[_Person]
    edges: list[_Edge]
    items: list[_Item]
    aliases: list[_Alias]
    answers: list[_Answer]
    notes: list[_Note]


class _Version(BaseModel):
    format: int


class _Document(_Version):
    settings: list[_Setting]
    accounts: list[_Account]


_TABLES: dict[str, type[Record]] = {
    "people": _Person, "edges": _Edge, "items": _Item, "aliases": _Alias, "answers": _Answer, "notes": _Note,
}  # fmt: skip


def export(db: Connection, only: AccountKey | None) -> str:
    with transaction(db):
        accounts = [
            account | {table: _rows_of(db, table, account["id"]) for table in _TABLES}
            for account in _rows(db, "SELECT id, site, site_id, record FROM accounts")
            if only is None or (account["site"], account["site_id"]) == (only.site, only.id)
        ]
        settings = _rows(db, f"SELECT name, value FROM settings WHERE {USER_SETTINGS}")
    notice = "This file is not encrypted. Anyone who opens it can read all of it."
    document = {"notice": notice, "format": len(MIGRATIONS), "settings": settings, "accounts": accounts}
    return json.dumps(document, ensure_ascii=False)


def restore(db: Connection, text: str) -> None:
    """All of it or none. Records name each other by id, so the store must hold no account."""
    document = _parse(text)
    try:
        with transaction(db):
            if db.execute("SELECT 1 FROM accounts").fetchone():
                raise BadInput(
                    "WhoSees already holds an account. Export it if you need it, then `whosees erase --all`."
                )
            for setting in document.settings:
                if setting.name.startswith("user."):
                    db.execute("REPLACE INTO settings VALUES (?, ?)", (setting.name, setting.value))
            for account in document.accounts:
                _insert(db, "accounts", account)
                for table in _TABLES:
                    for row in getattr(account, table):
                        _insert(db, table, row, account=account.id)
    except IntegrityError as error:
        raise BadInput(f"This export is damaged: {error}.") from error


def _parse(text: str) -> _Document:
    try:
        if _Version.model_validate_json(text).format > len(MIGRATIONS):
            raise BadInput("This export was written by a newer WhoSees. Update WhoSees to restore it.")
        return _Document.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise BadInput(
            f"This is not a whole WhoSees export. {place and f'{place}: '}{first['msg']}."
        ) from error


def _insert(db: Connection, table: str, row: Record, **more: int) -> None:
    cells: dict[str, Any] = {name: cell for name, cell in row if name not in _TABLES} | more
    if (record := cells.get("record")) is not None:
        is_model = isinstance(record, BaseModel)
        cells["record"] = record.model_dump_json(exclude_defaults=True) if is_model else json.dumps(record)
    db.execute(
        f"INSERT INTO {table} ({', '.join(cells)}) VALUES ({', '.join('?' * len(cells))})", [*cells.values()]
    )


def _rows_of(db: Connection, table: str, account: int) -> list[dict[str, Any]]:
    # Later verdicts win, so their order is part of the data.
    order = "ORDER BY rowid" if table in ("notes", "answers") else ""
    return _rows(
        db, f"SELECT {', '.join(_TABLES[table].model_fields)} FROM {table} WHERE account = ? {order}", account
    )


def _rows(db: Connection, query: str, *parameters: object) -> list[dict[str, Any]]:
    cursor = db.execute(query, parameters)
    names = [column[0] for column in cursor.description]
    return [
        {
            name: json.loads(cell) if name == "record" and cell else cell
            for name, cell in zip(names, row, strict=True)
        }
        for row in cursor
    ]
