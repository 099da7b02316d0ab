"""Where WhoSees keeps things."""

import os
from pathlib import Path

from platformdirs import user_data_path

BUNDLED = Path(__file__).parent.parent / "bundled"
ENGLISH_PIPELINE = BUNDLED / "en_core_web_sm"
CHROMIUM_EXTENSION = BUNDLED / "chrome-mv3"
FIREFOX_EXTENSION = BUNDLED / "firefox-mv3"


def data_home() -> Path:
    return Path(os.environ.get("WHOSEES_HOME") or user_data_path("whosees", appauthor=False))
