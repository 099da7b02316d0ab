"""Pairing browsers, listing them and removing them."""

from whosees.cli.guide import loading_steps
from whosees.daemon.pairing import CODE_MINUTES, issue_code
from whosees.model.errors import BadInput
from whosees.model.paths import data_home
from whosees.store.store import Store, open_store

DEFAULT_PORT = 47615
_SHORT_ID = 6


def last_port(store: Store) -> int:
    return int(store.setting("port") or DEFAULT_PORT)


def next_steps(store: Store) -> str:
    if store.browsers.all():
        return "Your browser connects by itself. To connect another, run `whosees pair` (or `make pair`)."
    return f"""\
To connect your browser:

{loading_steps()}
  3. A WhoSees page opens. Paste this pairing code there:

       {issue_code(store, last_port(store))}

     It works once, for {CODE_MINUTES} minutes. `whosees pair` (or `make pair`) prints a new one.
  4. Open your social network, click the WhoSees button in the toolbar, and switch that site on.
"""


def print_new_code() -> None:
    with open_store(data_home()) as store:
        print(f"Paste this code into the WhoSees extension. It works once, for {CODE_MINUTES} minutes.\n")
        print(f"    {issue_code(store, last_port(store))}")


def list_browsers() -> None:
    with open_store(data_home()) as store:
        rows = [
            f"{browser.id[:_SHORT_ID]}  {browser.name}, paired {browser.paired_at.astimezone():%c}"
            for browser in store.browsers.all()
        ]
    print("\n".join(rows) or "No browser is paired. `whosees pair` prints a code.")


def remove_browser(short_id: str) -> None:
    with open_store(data_home()) as store:
        matches = [browser for browser in store.browsers.all() if browser.id[:_SHORT_ID] == short_id.lower()]
        if not matches:
            raise BadInput(f"No paired browser has the id {short_id!r}. `whosees browsers` lists them.")
        for browser in matches:
            store.browsers.remove(browser.id)
            print(f"{browser.name} can no longer connect.")
