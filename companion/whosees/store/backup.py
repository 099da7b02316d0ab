"""Everything that was observed or answered, as one JSON document. It holds no key or pairing."""

import json
from sqlite3 import Connection
from typing import Any

from whosees.model.records import AccountKey
from whosees.store.database import MIGRATIONS

_COLUMNS = {
    "people": "id, record, answers_before",
    "edges": "low, high",
    "items": "id, kind, record, set_aside",
    "aliases": "kind, alias, target",
    "answers": "id, record",
    "notes": "kind, name, record",
}


def export(db: Connection, only: AccountKey | None) -> str:
    accounts = [
        account
        | {
            table: _rows(db, f"SELECT {columns} FROM {table} WHERE account = ?", account["id"])
            for table, columns in _COLUMNS.items()
        }
        for account in _rows(db, "SELECT id, site, site_id, record FROM accounts")
        if only is None or (account["site"], account["site_id"]) == (only.site, only.id)
    ]
    document = {
        "notice": "This file is not encrypted. Anyone who opens it can read all of it.",
        "format": len(MIGRATIONS),
        "settings": _rows(db, "SELECT name, value FROM settings WHERE name LIKE 'user.%'"),
        "accounts": accounts,
    }
    return json.dumps(document, ensure_ascii=False)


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
