"""`whosees serve`."""

import signal
from contextlib import suppress
from pathlib import Path

from whosees.cli.browsers import last_port, next_steps
from whosees.daemon.app import create_app
from whosees.daemon.instance import announce, sole_use
from whosees.daemon.logs import keep_log, log
from whosees.daemon.server import listen, server_for
from whosees.store.store import open_store


def serve(home: Path, port: int | None, *, quiet: bool = False) -> None:
    with (
        open_store(home) as store,
        sole_use(home, "`whosees stop` stops it."),
        listen(port or last_port(store)) as listener,
    ):
        port = listener.getsockname()[1]
        store.set_setting("port", str(port))
        keep_log(home)
        server = server_for(create_app(store, port))
        announce(home, port)
        log.info("Started on port %d", port)
        # A service's output goes to a system log, where no pairing code may stand.
        if not quiet:
            print(f"WhoSees is running on this computer only (127.0.0.1:{port}). Press Ctrl+C to stop it.\n")
            print(next_steps(store), flush=True)
        # uvicorn raises the signal again once it has stopped, and the store must still be closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])
