"""Finds Chromium for the tests and the demo, or installs it."""

import os
import shutil
import subprocess
import sys

from whosees.demo.launch import find_chromium
from whosees.model.errors import BadInput


def installers() -> list[list[list[str]]]:
    playwright = [
        [sys.executable, "-m", "pip", "install", "--quiet", "playwright"],
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
    ]
    # Debian's package brings the libraries that a bare machine lacks, but only root may install it.
    if shutil.which("apt-get") and os.geteuid() == 0:
        return [[["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]], playwright]
    return [playwright]


def has_chromium() -> bool:
    try:
        return subprocess.run([find_chromium(), "--version"], capture_output=True).returncode == 0
    except BadInput:
        return False


def main() -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for commands in installers():
        if has_chromium():
            return
        print("Installing Chromium...", flush=True)
        for command in commands:
            subprocess.run(command, env=environment)
    if not has_chromium():
        raise SystemExit("Chromium could not be installed. Install it, or set WHOSEES_BROWSER to its path.")


if __name__ == "__main__":
    main()
