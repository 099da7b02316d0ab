"""Installs programs for the tests from conda-forge: `conda_install.py FOLDER PACKAGE...`."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def fetch(target: Path, packages: list[str]) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, target.resolve(), show_progress=False)


if __name__ == "__main__":
    asyncio.run(fetch(Path(sys.argv[1]), sys.argv[2:]))
    # Skips interpreter shutdown, during which rattler's threads can crash.
    os._exit(0)
