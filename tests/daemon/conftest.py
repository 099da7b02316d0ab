import uuid

import pytest

from tests.companion_process import CompanionProcess
from whosees.daemon.client import Credentials, open_client


@pytest.fixture(scope="module")
def companion(tmp_path_factory):
    with CompanionProcess(tmp_path_factory.mktemp("companion")) as process:
        yield process
    assert "failed with" not in process.output
    assert "Traceback" not in process.output


@pytest.fixture
def client(companion):
    with open_client(Credentials.of_code(companion.new_code())) as client:
        yield client


@pytest.fixture
def me():
    return {"site": "mastodon", "id": f"example.org/{uuid.uuid4()}"}
