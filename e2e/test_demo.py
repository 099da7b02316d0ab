import os
import shlex
import subprocess
import sys

from playwright.sync_api import expect

from e2e.harness import BADGE
from e2e.sample import post_with
from tests.companion_process import free_port, until
from whosees.demo.launch import find_chromium


def test_the_demo_opens_paired_and_leaves_nothing_behind(playwright, tmp_path, home):
    port, scratch, headless = free_port(), tmp_path / "t", tmp_path / "headless"
    scratch.mkdir()
    command = shlex.join([find_chromium(), "--headless", f"--remote-debugging-port={port}"])
    headless.write_text(f'#!/bin/sh\nunset TMPDIR\nexec {command} "$@"\n')
    headless.chmod(0o700)
    environment = {**os.environ, "WHOSEES_BROWSER": str(headless), "TMPDIR": str(scratch)}
    with subprocess.Popen(
        [sys.executable, "-m", "whosees", "demo"], env=environment, stdout=subprocess.DEVNULL
    ) as demo:
        try:
            until(
                lambda: any("DevTools listening" in log.read_text() for log in scratch.glob("*/browser.log"))
            )
            browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
            [page] = until(lambda: browser.contexts[0].pages)
            post_with(page, "Housewarming").locator(BADGE).click(timeout=60_000)
            until(
                lambda: page.wait_for_timeout(100) or any("view=post" in frame.url for frame in page.frames)
            )
            expect(page.frames[-1].get_by_role("heading", name="Street address:")).to_be_visible()
            browser.new_browser_cdp_session().send("Browser.close")
            assert demo.wait(60) == 0
        finally:
            demo.terminate()
    assert not list(scratch.glob("whosees-demo-*"))
    assert not home.exists()
