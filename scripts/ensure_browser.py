"""Finds `chromium` or `firefox`, as named on the command line, or installs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from whosees.demo.launch import find_chromium
from whosees.model.errors import BadInput

OWN_FIREFOX = Path(sys.prefix) / "firefox"
DEBIAN_PACKAGES = {"chromium": "chromium", "firefox": "firefox-esr"}
DOWNLOADS = {
    "chromium": [
        [sys.executable, "-m", "pip", "install", "--quiet", "playwright"],
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
    ],
    "firefox": [
        [sys.executable, str(Path(__file__).with_name("conda_install.py")), str(OWN_FIREFOX), "firefox"]
    ],
}


def find_firefox() -> str:
    for name in (
        OWN_FIREFOX / "bin/FirefoxApp/firefox",
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
    ):
        if found := shutil.which(str(name)):
            return found
    raise BadInput("Firefox is not installed.")


def works(browser: str) -> bool:
    try:
        program = find_firefox() if browser == "firefox" else find_chromium()
    except BadInput:
        return False
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def ensure(browser: str) -> None:
    ways = [DOWNLOADS[browser]]
    # Debian's package brings the libraries that a bare machine lacks, but only root may install it.
    if shutil.which("apt-get") and os.geteuid() == 0:
        ways.insert(
            0, [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", DEBIAN_PACKAGES[browser]]]
        )
    for commands in ways:
        if works(browser):
            return
        print(f"Installing {browser.title()}...", flush=True)
        for command in commands:
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    if not works(browser):
        raise SystemExit(f"{browser.title()} could not be installed. Please install it, and try again.")


if __name__ == "__main__":
    ensure(sys.argv[1])
