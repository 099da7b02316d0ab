import json
import logging
import plistlib
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.companion_process import CODE, CompanionProcess
from whosees.cli import service
from whosees.daemon import logs
from whosees.daemon.client import Credentials, Refused, open_client
from whosees.model.errors import BadInput


@pytest.fixture
def whosees(tmp_path):
    run = CompanionProcess(tmp_path).run
    yield run
    run("stop")


def test_start_status_doctor_and_stop(whosees, home):
    assert whosees("status").returncode == 3
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = str(other_program.getsockname()[1])
        taken = whosees("start", "--port", port)
    assert taken.returncode == 2
    assert "another program" in taken.stderr

    code = CODE.search(whosees("start", "--port", port).stdout)[0]
    assert f":{port}" in whosees("status").stdout
    assert "already running" in whosees("start").stdout
    second = whosees("serve", "--port", port)
    assert (second.returncode, "already running" in second.stderr) == (2, True)

    with open_client(Credentials.of_code(code), "Test browser") as client:
        doctor = whosees("doctor")
        assert (doctor.returncode, doctor.stdout.count("ok  ")) == (0, 5), doctor.stdout
        [listed] = whosees("browsers").stdout.splitlines()
        assert "Test browser" in listed
        assert whosees("browsers", "--remove", listed.split()[0]).returncode == 0
        with pytest.raises(ConnectionClosed):
            client.call("home")
    with pytest.raises(Refused), open_client(client.credentials):
        pass

    assert whosees("stop").returncode == 0
    assert whosees("status").returncode == 3
    doctor = whosees("doctor")
    assert (doctor.returncode, doctor.stdout.count("PROBLEM")) == (1, 2)
    assert code not in (home / logs.FILE_NAME).read_text()


def test_stop_never_signals_a_process_that_took_a_dead_companions_id(whosees, home):
    home.mkdir()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        (home / "companion.json").write_text(json.dumps({"pid": bystander.pid, "port": 1}))
        assert whosees("stop").returncode == 0
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_the_log_rotates_and_quotes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "FILE_BYTES", 2000)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging, "raiseExceptions", True)
    logs.keep_log(tmp_path)
    words = "my insulin"
    for _ in range(100):
        try:
            raise KeyError(words)
        except KeyError:
            logs.log.exception("A call")
            logging.getLogger("library").exception("could not read %s", words)
    logging.captureWarnings(False)
    for handler in logging.root.handlers:
        handler.close()
    files = [path.read_text() for path in tmp_path.glob(f"{logs.FILE_NAME}*")]
    assert len(files) == 1 + logs.OLD_FILES
    assert all("failed with KeyError" in text and words not in text for text in files)


class TestService:
    """The system's own tools are stood in for: these check what WhoSees writes and asks."""

    COMMAND = ("/opt/my apps/100%/python.exe", "-m", "whosees", "serve", "--home", '/a "$HOME"')

    @pytest.fixture
    def asked(self, tmp_path, monkeypatch):
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        monkeypatch.setattr(service, "start", lambda port: None)
        commands = []
        monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(list(command)))
        return commands

    def test_systemd(self, asked):
        manager = service.manager("linux")
        manager.install(list(self.COMMAND))
        assert (
            r'ExecStart="/opt/my apps/100%%/python.exe" "-m" "whosees" "serve" "--home" "/a \"$$HOME\""'
            in manager.file.read_text().splitlines()
        )
        manager.uninstall()
        assert [command[2] for command in asked] == ["daemon-reload", "enable", "disable"]
        assert not manager.is_installed()

    def test_without_systemd_nothing_is_left_behind(self, asked, monkeypatch):
        def missing(*_, **__):
            raise FileNotFoundError

        monkeypatch.setattr(subprocess, "run", missing)
        with pytest.raises(BadInput, match="whosees start"):
            service.manager("linux").install(list(self.COMMAND))
        assert not service.manager("linux").is_installed()

    def test_launchd(self, asked):
        manager = service.manager("darwin")
        manager.install(list(self.COMMAND))
        assert plistlib.loads(manager.file.read_bytes())["ProgramArguments"] == list(self.COMMAND)
        manager.uninstall()
        assert [command[1] for command in asked] == ["bootstrap", "bootout"]
        assert not manager.is_installed()

    def test_windows(self, asked):
        service.manager("win32").install(list(self.COMMAND))
        assert asked[0][-2].startswith('"/opt/my apps/100%/pythonw.exe" -m whosees serve')
