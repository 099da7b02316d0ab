"""The words that lead a new user through set-up."""

from pathlib import Path

from whosees.model.errors import BadInput
from whosees.model.paths import CHROMIUM_EXTENSION, FIREFOX_EXTENSION


def extension_folder(*, firefox: bool = False) -> Path:
    folder = FIREFOX_EXTENSION if firefox else CHROMIUM_EXTENSION
    if not (folder / "manifest.json").exists():
        raise BadInput("The extension has not been built. Run `make build` in the WhoSees folder.")
    return folder


def loading_steps() -> str:
    return f"""\
  1. In Chrome, Edge, Brave or Chromium, open  chrome://extensions  and switch on "Developer mode".
  2. Press "Load unpacked" and choose this folder:

       {extension_folder()}

     (In Firefox, open  about:debugging#/runtime/this-firefox , press "Load Temporary Add-on"
     and choose  {FIREFOX_EXTENSION / "manifest.json"} )
"""
