"""`whosees doctor`: looks at each part in turn, and says how to mend what is wrong."""

from collections.abc import Callable

from whosees.cli.browsers import last_port
from whosees.cli.guide import extension_folder
from whosees.cli.local import local_client
from whosees.cli.service import manager
from whosees.daemon.instance import running
from whosees.daemon.logs import FILE_NAME as LOG_NAME
from whosees.daemon.server import listen
from whosees.model.errors import BadInput
from whosees.model.paths import data_home
from whosees.store.key import key_place
from whosees.store.store import FILE_NAME, Store, open_store


def doctor() -> bool:
    results = [_report("Extension", lambda: str(extension_folder())), _report("Models", _models)]
    try:
        with open_store(data_home()) as store:
            results += [
                _report("Data", lambda: _data(store)),
                _report("Companion", lambda: _companion(store)),
                _report("Browsers", lambda: _browsers(store)),
            ]
    except BadInput as error:
        print(f"PROBLEM  Data: {error}")
        results.append(False)
    automatic = "starts when you sign in" if manager().is_installed() else "is started by hand"
    print(f"\nWhoSees {automatic}. Its log is {data_home() / LOG_NAME}")
    return all(results)


def _report(part: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok       {part}: {check()}")
    except BadInput as error:
        print(f"PROBLEM  {part}: {error}")
        return False
    return True


def _models() -> str:
    try:
        from whosees.inference.auditor import Auditor

        [findings] = Auditor().check(["I was diagnosed with diabetes last year."])
    except Exception as error:
        raise BadInput(f"they do not load ({error}). Install WhoSees again.") from error
    if not findings:
        raise BadInput("they miss a plain disclosure. Install WhoSees again.")
    return "they load, and find a test disclosure"


def _data(store: Store) -> str:
    if not store.is_sound():
        raise BadInput("the file is damaged. Move it away, then `whosees restore` an export.")
    path = data_home() / FILE_NAME
    place = (
        "the system keychain" if key_place(path) == "keychain" else "a file beside it that only you can read"
    )
    return f"{path} is sound. Its key is in {place}"


def _companion(store: Store) -> str:
    if companion := running(data_home()):
        with local_client(store, companion.port) as client:
            return f"it answers on port {companion.port}. Accounts: {len(client.call('home')['accounts'])}"
    listen(last_port(store)).close()
    raise BadInput("it is stopped. `whosees start` starts it.")


def _browsers(store: Store) -> str:
    if not (browsers := store.browsers.all()):
        raise BadInput("none is paired. `whosees pair` prints a code.")
    return ", ".join(browser.name for browser in browsers)
