"""`whosees start`, `stop` and `status`."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

from whosees.daemon.instance import is_in_use, running
from whosees.model.errors import BadInput
from whosees.model.paths import data_home

# Long enough for the user to unlock their keychain.
START_SECONDS = 60
STOP_SECONDS = 30
# -I keeps a folder called "whosees" in the current directory from being run in our place.
SERVE = (sys.executable, "-I", "-m", "whosees", "serve", "--quiet")


def start(port: int | None) -> None:
    home = data_home()
    if running(home):
        print("WhoSees is already running.")
        return
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        process = subprocess.Popen(
            [*SERVE, *(["--port", str(port)] if port else [])],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            start_new_session=True,
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
        )
        _wait(lambda: bool(running(home)) or process.poll() is not None, START_SECONDS)
        if not running(home):
            process.kill()
            errors.seek(0)
            raise BadInput(errors.read().removeprefix("whosees: ").strip() or "The companion did not start.")
    status()

    from whosees.cli.browsers import next_steps
    from whosees.store.store import open_store

    with open_store(home) as store:
        print(f"`whosees stop` stops it.\n\n{next_steps(store)}")


def stop() -> None:
    home = data_home()
    if companion := running(home):
        os.kill(companion.pid, signal.SIGTERM)
        if not _wait(lambda: not is_in_use(home), STOP_SECONDS):
            raise BadInput(f"The companion (process {companion.pid}) has not stopped yet.")


def status() -> bool:
    companion = running(data_home())
    if companion:
        print(
            f"WhoSees is running on this computer only (127.0.0.1:{companion.port}, process {companion.pid})."
        )
    else:
        print("WhoSees is stopped. `whosees start` starts it.")
    return companion is not None


def _wait(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.03)
    return True
