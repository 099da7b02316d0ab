"""Opens the SQLCipher file and brings it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

import sqlcipher3

from whosees.model.errors import BadInput

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

StorageError: type[Exception] = sqlcipher3.OperationalError
IntegrityError: type[Exception] = sqlcipher3.IntegrityError


def connect(path: Path, key: str) -> sqlite3.Connection:
    path.touch(mode=0o600)
    # sqlcipher3 is a fork of the standard module, with the same interface.
    db = cast(sqlite3.Connection, sqlcipher3.connect(path, isolation_level=None, timeout=30))
    try:
        db.execute(f"PRAGMA key = \"x'{bytes.fromhex(key).hex()}'\"")
        db.execute("PRAGMA cipher_log_level = NONE")
        if _version(db, path) > len(MIGRATIONS):
            raise BadInput(f"{path} was written by a newer WhoSees. Update WhoSees to open it.")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("PRAGMA cache_size = -16000")
        _migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Joins the open transaction, if there is one."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


def _version(db: sqlite3.Connection, path: Path) -> int:
    try:
        return int(db.execute("PRAGMA user_version").fetchone()[0])
    except sqlcipher3.DatabaseError as error:
        raise BadInput(
            f"{path} cannot be opened ({error}). It is damaged, or its key has changed."
        ) from error


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    if _version(db, path) == len(MIGRATIONS):
        return
    with transaction(db):
        # Read again under the lock, because another process may have just migrated.
        for script in MIGRATIONS[_version(db, path) :]:
            # executescript would commit, and so give up the lock.
            for statement in script.read_text(encoding="utf-8").split(";\n"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
