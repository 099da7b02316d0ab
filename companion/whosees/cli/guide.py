"""The words that lead a new user through set-up."""

from pathlib import Path

from whosees.model.errors import BadInput
from whosees.model.paths import CHROMIUM_EXTENSION


def extension_folder() -> Path:
    if not (CHROMIUM_EXTENSION / "manifest.json").exists():
        raise BadInput("The extension has not been built. Run `make build` in the WhoSees folder.")
    return CHROMIUM_EXTENSION


def loading_steps() -> str:
    return f"""\
  1. In Chrome, Edge, Brave or Chromium, open  chrome://extensions  and switch on "Developer mode".
  2. Press "Load unpacked" and choose this folder:

       {extension_folder()}
"""
