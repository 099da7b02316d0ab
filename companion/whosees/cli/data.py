"""`whosees export`, `restore` and `erase`."""

import os
from pathlib import Path

import typer

from whosees.cli.local import local_client
from whosees.daemon.instance import running, sole_use
from whosees.model.errors import BadInput
from whosees.model.paths import data_home
from whosees.model.records import AccountKey
from whosees.store.store import Store, open_store


def export(file: Path, handle: str | None) -> None:
    with open_store(data_home()) as store:
        document = store.export(_account(store, handle) if handle else None)
    output = None
    try:
        with open(
            file, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)
        ) as output:
            output.write(document)
    except OSError as error:
        # Half a file would pass for a backup, and stand in the way of the next try.
        if output:
            file.unlink()
        raise BadInput(f"{file} cannot be written: {error.strerror}.") from error
    print(f"Saved to {file}. The file is not encrypted: anyone who opens it can read all of it.")


def restore(file: Path) -> None:
    try:
        document = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"{file} is not UTF-8 text, so it is not a WhoSees export as it was saved.") from error
    with open_store(data_home()) as store, sole_use(data_home(), "Run `whosees stop` first."):
        store.restore(document)
        print(f"Restored: {', '.join(_name(store, key) for key in store.accounts()) or 'settings only'}.")


def erase(handle: str | None, *, yes: bool) -> None:
    home = data_home()
    with open_store(home) as store:
        key = _account(store, handle) if handle else None
        what = (
            f"all that WhoSees holds about {_name(store, key)}"
            if key
            else "every account and setting in WhoSees"
        )
        if not yes:
            typer.confirm(f"Erase {what}? This cannot be undone.", abort=True)
        if companion := running(home):
            with local_client(store, companion.port) as client:
                client.call("erase", account=key and key.model_dump())
        else:
            with sole_use(home, "Please try again."):
                store.erase(key)
    print(f"Erased {what}. A site that is still switched on is read again when you next browse it.")


def _name(store: Store, key: AccountKey) -> str:
    profile = store.account(key).profile()
    called = (profile and (profile.handle or profile.name)) or key.id
    return "".join(filter(str.isprintable, f"{key.site}:{called}"))


def _account(store: Store, handle: str) -> AccountKey:
    names = {key: _name(store, key) for key in store.accounts()}
    wanted = handle.casefold()
    matches = [
        key
        for key, name in names.items()
        if wanted in (name.casefold(), f"{key.site}:{key.id}".casefold())
        or wanted.lstrip("@") == name.casefold().partition(":")[2].lstrip("@")
    ]
    if len(matches) != 1:
        choices = ", ".join(f"{name} (or {key.site}:{key.id})" for key, name in names.items()) or "none"
        raise BadInput(
            f"{'Several accounts match' if matches else 'No account matches'} {handle!r}. "
            f"WhoSees holds: {choices}."
        )
    return matches[0]
