"""`whosees demo`: the sample site, a companion with a throwaway store, and a browser."""

import asyncio
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from whosees.cli.guide import extension_folder
from whosees.daemon.app import create_app
from whosees.daemon.guard import HOST
from whosees.daemon.pairing import issue_code
from whosees.daemon.server import listen, server_for
from whosees.demo.launch import browser_command, find_chromium, prepare_extension
from whosees.demo.site import create_site
from whosees.model.errors import BadInput
from whosees.store.store import open_store


def run_demo() -> None:
    chromium, built = find_chromium(), extension_folder()
    # Being stopped is treated like Ctrl+C, so that the browser and the folder go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        tempfile.TemporaryDirectory(prefix="whosees-demo-", ignore_cleanup_errors=True) as scratch,
        suppress(KeyboardInterrupt),
    ):
        asyncio.run(_run(Path(scratch), chromium, built))


async def _run(scratch: Path, chromium: str, built: Path) -> None:
    with open_store(scratch / "store", use_keychain=False) as store, listen(0) as link, listen(0) as web:
        port, url = link.getsockname()[1], f"http://{HOST}:{web.getsockname()[1]}"
        prepare_extension(built, scratch / "extension", code=issue_code(store, port), url=url)
        servers = {server_for(create_app(store, port)): link, server_for(create_site()): web}
        serving = [asyncio.create_task(server.serve([listener])) for server, listener in servers.items()]
        print(
            f"The sample network is at {url}. Everyone on it is invented, and your own data is not touched."
        )
        print(
            'Click a badge on a post, then the WhoSees button (under the puzzle piece) and "Map my circles".'
        )
        print("Close the browser to end the demo.", flush=True)
        log = scratch / "browser.log"
        with log.open("wb") as output:
            command = browser_command(chromium, scratch / "extension", scratch / "profile")
            browser = await asyncio.create_subprocess_exec(*command, stdout=output, stderr=subprocess.STDOUT)
        try:
            await asyncio.wait(
                [asyncio.create_task(browser.wait()), *serving], return_when=asyncio.FIRST_COMPLETED
            )
            crashed = (browser.returncode or 0) > 0
        finally:
            with suppress(ProcessLookupError):
                browser.terminate()
            for server in servers:
                server.should_exit = True
            await asyncio.gather(browser.wait(), *serving)
        if crashed:
            reason = " ".join(log.read_text(encoding="utf-8", errors="replace").splitlines()[-2:])
            raise BadInput(f"Chromium could not run. The demo needs a screen. It said: {reason}")
