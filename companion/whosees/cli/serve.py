"""`whosees serve` and `whosees pair`."""

from contextlib import suppress

from whosees.cli.guide import loading_steps
from whosees.daemon.pairing import CODE_MINUTES, issue_code
from whosees.model.paths import data_home
from whosees.store.store import Store, open_store

DEFAULT_PORT = 47615


def serve(port: int | None) -> None:
    from whosees.daemon.app import create_app
    from whosees.daemon.server import listen, server_for

    with open_store(data_home()) as store, listen(port or _last_port(store)) as listener:
        port = listener.getsockname()[1]
        store.set_setting("port", str(port))
        print(f"WhoSees is running on this computer only (127.0.0.1:{port}). Press Ctrl+C to stop it.\n")
        print(_next_steps(store, port), flush=True)
        with suppress(KeyboardInterrupt):
            server_for(create_app(store, port)).run([listener])


def print_new_code() -> None:
    with open_store(data_home()) as store:
        print(f"Paste this code into the WhoSees extension. It works once, for {CODE_MINUTES} minutes.\n")
        print(f"    {issue_code(store, _last_port(store))}")


def _last_port(store: Store) -> int:
    return int(store.setting("port") or DEFAULT_PORT)


def _next_steps(store: Store, port: int) -> str:
    if store.browsers.all():
        return "Your browser connects by itself. To connect another, run `whosees pair` (or `make pair`)."
    return f"""\
To connect your browser:

{loading_steps()}
  3. A WhoSees page opens. Paste this pairing code there:

       {issue_code(store, port)}

     It works once, for {CODE_MINUTES} minutes. `whosees pair` (or `make pair`) prints a new one.
  4. Open your social network, click the WhoSees button in the toolbar, and switch that site on.
"""
