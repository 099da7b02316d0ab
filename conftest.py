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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, nor any process that it starts, touches the user's own store or keychain."""
    monkeypatch.setenv("WHOSEES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    return tmp_path / "home"
