import json
import socket
from pathlib import Path

import pytest

from tests.companion_process import CompanionProcess


@pytest.fixture
def whosees(tmp_path):
    return CompanionProcess(tmp_path).run


def test_extension_path_is_a_manifest_v3_extension_that_asks_for_no_site(whosees):
    manifest = json.loads((Path(whosees("extension", "--path").stdout.strip()) / "manifest.json").read_text())
    assert manifest["manifest_version"] == 3
    assert not manifest.get("host_permissions")
    assert not manifest.get("content_scripts")


def test_a_taken_port_gets_one_message(whosees):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = whosees("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 2
    [message] = result.stderr.splitlines()
    assert "in use" in message


def test_a_data_folder_that_is_a_file_gets_one_message(whosees, home):
    home.write_text("")
    result = whosees("pair")
    assert result.returncode == 2
    [message] = result.stderr.splitlines()
    assert str(home) in message
