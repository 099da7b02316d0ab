"""One companion to a data folder. The system drops the lock when its process ends, however it ends."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from whosees.model.errors import BadInput

# `status` holds the lock for an instant, and that must not pass for a running companion.
_PATIENCE_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Running:
    pid: int
    port: int


@contextmanager
def sole_use(home: Path, advice: str = "") -> Iterator[None]:
    lock = _lock(home)
    try:
        lock.acquire(_PATIENCE_SECONDS)
    except Timeout:
        raise BadInput(f"WhoSees is already running. {advice}".strip()) from None
    try:
        _record(home).unlink(missing_ok=True)
        yield
    finally:
        _record(home).unlink(missing_ok=True)
        lock.release()


def announce(home: Path, port: int) -> None:
    draft = _record(home).with_suffix(".new")
    draft.write_text(json.dumps({"pid": os.getpid(), "port": port}), encoding="utf-8")
    draft.replace(_record(home))


def is_in_use(home: Path) -> bool:
    try:
        if home.is_dir():
            with _lock(home).acquire(0):
                pass
    except Timeout:
        return True
    return False


def running(home: Path) -> Running | None:
    """The record of a companion that was killed is not believed: its process id may be another's by now."""
    try:
        return Running(**json.loads(_record(home).read_text(encoding="utf-8"))) if is_in_use(home) else None
    except FileNotFoundError:
        return None


def _lock(home: Path) -> FileLock:
    return FileLock(home / "companion.lock", mode=0o600)


def _record(home: Path) -> Path:
    return home / "companion.json"
