"""The browsers that have been paired."""

from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Connection


@dataclass(frozen=True, slots=True)
class Browser:
    id: str
    name: str
    paired_at: datetime


class Browsers:
    def __init__(self, db: Connection) -> None:
        self._db = db

    def all(self) -> list[Browser]:
        rows = self._db.execute("SELECT id, name, paired_at FROM browsers ORDER BY paired_at")
        return [Browser(id, name, datetime.fromisoformat(paired_at)) for id, name, paired_at in rows]

    def add(self, id: str, name: str, secret: bytes) -> None:
        self._db.execute(
            "INSERT INTO browsers (id, name, secret, paired_at) VALUES (?, ?, ?, ?)",
            (id, name, secret, datetime.now(UTC).isoformat()),
        )

    def remove(self, id: str) -> bool:
        return self._db.execute("DELETE FROM browsers WHERE id = ?", (id,)).rowcount > 0

    def secret(self, id: str) -> bytes | None:
        row = self._db.execute("SELECT secret FROM browsers WHERE id = ?", (id,)).fetchone()
        return bytes(row[0]) if row else None

    def claim_change(self, id: str, number: int) -> bool:
        """False if this change was committed before. Call it in the change's own transaction."""
        query = "UPDATE browsers SET last_change = ?1 WHERE id = ?2 AND last_change < ?1"
        return self._db.execute(query, (number, id)).rowcount > 0
