"""The way into the store."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from sqlite3 import Connection

from whosees.model.errors import BadInput
from whosees.model.records import AccountKey
from whosees.store.account import AccountStore
from whosees.store.backup import USER_SETTINGS, export, restore
from whosees.store.browsers import Browsers
from whosees.store.database import StorageError, connect, transaction
from whosees.store.key import store_key

FILE_NAME = "whosees.db"


@contextmanager
def open_store(home: Path, *, use_keychain: bool = True) -> Iterator["Store"]:
    path = home / FILE_NAME
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = connect(path, store_key(path, use_keychain=use_keychain))
    except OSError as error:
        raise BadInput(f"The data folder {home} cannot be used: {error.strerror}.") from error
    except StorageError as error:
        raise _cannot_save(path, error) from error
    try:
        yield Store(db)
    except StorageError as error:
        raise _cannot_save(path, error) from error
    finally:
        db.close()


def _cannot_save(path: Path, error: Exception) -> BadInput:
    return BadInput(f"{path} cannot be written: {error}. Check that its disk has room, then try again.")


class Store:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self.browsers = Browsers(db)

    def transaction(self) -> AbstractContextManager[None]:
        return transaction(self._db)

    def accounts(self) -> list[AccountKey]:
        rows = self._db.execute("SELECT site, site_id FROM accounts ORDER BY id")
        return [AccountKey(site=site, id=id) for site, id in rows]

    def account(self, key: AccountKey) -> AccountStore:
        """Adds the account if it is new."""
        self._db.execute("INSERT OR IGNORE INTO accounts (site, site_id) VALUES (?, ?)", (key.site, key.id))
        row = self._db.execute("SELECT id FROM accounts WHERE site = ? AND site_id = ?", (key.site, key.id))
        return AccountStore(self._db, row.fetchone()[0])

    def rename(self, old: AccountKey, new: AccountKey) -> None:
        query = "UPDATE accounts SET site_id = ? WHERE site = ? AND site_id = ?"
        self._db.execute(query, (new.id, old.site, old.id))

    def erase(self, key: AccountKey | None) -> None:
        """With no key: every account, and the user's settings. Browsers stay paired."""
        with self.transaction():
            if key:
                self._db.execute("DELETE FROM accounts WHERE site = ? AND site_id = ?", (key.site, key.id))
            else:
                self._db.execute("DELETE FROM accounts")
                self._db.execute(f"DELETE FROM settings WHERE {USER_SETTINGS}")
        # The journal still holds the old pages until it is emptied.
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def export(self, key: AccountKey | None = None) -> str:
        return export(self._db, key)

    def restore(self, document: str) -> None:
        restore(self._db, document)

    def is_sound(self) -> bool:
        return not self._db.execute("PRAGMA cipher_integrity_check").fetchall() and self._db.execute(
            "PRAGMA quick_check"
        ).fetchall() == [("ok",)]

    def setting(self, name: str) -> str | None:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def set_setting(self, name: str, value: str | None) -> None:
        if value is None:
            self._db.execute("DELETE FROM settings WHERE name = ?", (name,))
        else:
            self._db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
