"""The store's key: in the system keychain where there is one, else in a file that only its owner can read."""

import json
import os
import secrets
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

import keyring
from keyring.errors import KeyringError

from whosees.model.errors import BadInput

SERVICE = "WhoSees"
KEYCHAIN_SECONDS = 20

T = TypeVar("T")


def store_key(database: Path, *, use_keychain: bool = True) -> str:
    """The key as 64 hex digits. A new one is made only where there is no data yet."""
    record_path = _record_path(database)
    if not record_path.exists():
        if database.exists():
            raise BadInput(
                f"{record_path} is missing, so your data cannot be unlocked. Restore it from a backup."
            )
        _write_once(record_path, _new_record(use_keychain))
    try:
        record = json.loads(record_path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise BadInput(
            f"{record_path} is damaged, so your data cannot be unlocked. Restore it from a backup."
        ) from error
    if record["place"] == "file":
        return str(record["key"])
    try:
        key = _without_hanging(lambda: keyring.get_password(SERVICE, record["name"]))
    except (KeyringError, TimeoutError):
        key = None
    if key is None:
        raise BadInput(
            "The key to your data is in this computer's keychain, which is locked or no longer has it. "
            "Unlock the keychain and try again. Your data has not been changed. "
            f"If the key is lost for good, move {database.parent} away, and WhoSees will start afresh."
        )
    return key


def key_place(database: Path) -> str:
    """Either "keychain" or "file"."""
    return str(json.loads(_record_path(database).read_text(encoding="utf-8"))["place"])


def _record_path(database: Path) -> Path:
    return database.with_name("key.json")


def _new_record(use_keychain: bool) -> dict[str, str]:
    key, name = secrets.token_hex(32), f"store-{secrets.token_hex(8)}"
    if use_keychain and _keychain_keeps(name, key):
        return {"place": "keychain", "name": name}
    return {"place": "file", "key": key}


def _keychain_keeps(name: str, key: str) -> bool:
    try:
        _without_hanging(lambda: keyring.set_password(SERVICE, name, key))
        return _without_hanging(lambda: keyring.get_password(SERVICE, name)) == key
    except (KeyringError, TimeoutError):
        return False


def _without_hanging(call: Callable[[], T]) -> T:
    """A locked keychain can wait for ever, so it is asked from a thread that exit does not wait for."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(KeyringError(error))

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(KEYCHAIN_SECONDS)


def _write_once(path: Path, record: dict[str, str]) -> None:
    """Whole or not at all, and never over a key that another process has just written."""
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            json.dump(record, file)
            file.flush()
            os.fsync(handle)
        os.link(draft, path)
    except FileExistsError:
        pass
    finally:
        Path(draft).unlink()
