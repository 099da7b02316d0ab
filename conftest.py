import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of captured pages and graded data, which is not part of the project."""
    folder = os.environ.get("WHOSEES_SHARED")
    if not folder:
        pytest.skip("WHOSEES_SHARED is not set")
    return Path(folder).resolve()
