"""Installs Node 22, which Bluesky's server needs and Debian 12 lacks, from conda-forge into a folder."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def fetch(target: Path) -> None:
    records = await solve(["conda-forge"], ["nodejs=22"], virtual_packages=VirtualPackage.detect())
    await install(records, target.resolve(), show_progress=False)


if __name__ == "__main__":
    asyncio.run(fetch(Path(sys.argv[1])))
    # Skips interpreter shutdown, during which rattler's threads can crash.
    os._exit(0)
