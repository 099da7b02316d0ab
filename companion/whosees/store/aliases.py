"""Maps what sites and exports call things onto our own ids."""

from sqlite3 import Connection
from typing import Literal

AliasKind = Literal["person", "name", "post", "post_content", "post_rough", "field", "like"]


class Aliases:
    def __init__(self, db: Connection, account: int) -> None:
        self._db, self._account = db, account

    def find(self, kind: AliasKind, alias: str) -> int | None:
        query = "SELECT target FROM aliases WHERE account = ? AND kind = ? AND alias = ?"
        row = self._db.execute(query, (self._account, kind, alias)).fetchone()
        return int(row[0]) if row else None

    def move(self, kind: AliasKind, alias: str, target: int) -> None:
        self._db.execute("REPLACE INTO aliases VALUES (?, ?, ?, ?)", (self._account, kind, alias, target))

    def add(self, kind: AliasKind, alias: str, target: int) -> None:
        """An alias keeps its first target."""
        self._db.execute(
            "INSERT OR IGNORE INTO aliases VALUES (?, ?, ?, ?)", (self._account, kind, alias, target)
        )
