"""Fetches spaCy's English pipeline, which is not on PyPI, from conda-forge into the given folder."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

from rattler import Client, Gateway
from rattler.package_streaming import download_and_extract

PACKAGE = "spacy-model-en_core_web_sm==3.8.0"
SHA256 = bytes.fromhex("27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121")


async def fetch(target: Path) -> None:
    found = await Gateway().query(["conda-forge"], ["noarch"], [PACKAGE], recursive=False)
    record = next(record for source in found for record in source if record.sha256 == SHA256)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        digest, _ = await download_and_extract(Client(), record.url, Path(scratch), SHA256)
        if digest != SHA256:
            raise SystemExit("The English pipeline arrived damaged. Please try again.")
        shutil.move(next(Path(scratch).glob("site-packages/en_core_web_sm/en_core_web_sm-*")), target)


if __name__ == "__main__":
    print("Fetching spaCy's English pipeline (15 MB)...", flush=True)
    asyncio.run(fetch(Path(sys.argv[1])))
    # Skips interpreter shutdown, during which rattler's threads can crash.
    os._exit(0)
