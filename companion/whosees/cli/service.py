"""Has the system start the companion when the user signs in."""

import os
import plistlib
import subprocess
import sys
from pathlib import Path

from platformdirs import user_config_path

from whosees.cli.lifecycle import SERVE, start, stop
from whosees.model.errors import BadInput
from whosees.model.paths import data_home


class Systemd:
    def __init__(self) -> None:
        self.file = user_config_path() / "systemd/user/whosees.service"

    def install(self, command: list[str]) -> None:
        # Exit status 2 is something that only the user can put right, so trying again is no use.
        _write(
            self.file,
            "[Unit]\nDescription=WhoSees companion\n\n"
            f"[Service]\nExecStart={' '.join(map(_systemd_word, command))}\n"
            "Restart=on-failure\nRestartPreventExitStatus=2\nUMask=0077\nNoNewPrivileges=yes\n\n"
            "[Install]\nWantedBy=default.target\n".encode(),
        )
        try:
            _run("systemctl", "--user", "daemon-reload")
            stop()
            _run("systemctl", "--user", "enable", "--now", self.file.name)
        except BadInput:
            self.file.unlink()
            raise

    def uninstall(self) -> None:
        _run("systemctl", "--user", "disable", "--now", self.file.name)
        self.file.unlink()

    def is_installed(self) -> bool:
        return self.file.exists()


class Launchd:
    LABEL = "org.whosees.companion"

    def __init__(self) -> None:
        self.file = Path.home() / f"Library/LaunchAgents/{self.LABEL}.plist"

    def install(self, command: list[str]) -> None:
        if self.is_installed():
            self.uninstall()
        job = {
            "Label": self.LABEL,
            "ProgramArguments": command,
            "RunAtLoad": True,
            "KeepAlive": {"Crashed": True},
        }
        _write(self.file, plistlib.dumps(job))
        stop()
        _run("launchctl", "bootstrap", f"gui/{os.getuid()}", str(self.file))

    def uninstall(self) -> None:
        # It fails for a job that is not loaded, which is the state that is wanted.
        subprocess.run(["launchctl", "bootout", f"gui/{os.getuid()}/{self.LABEL}"], capture_output=True)
        self.file.unlink()

    def is_installed(self) -> bool:
        return self.file.exists()


class WindowsRunKey:
    ENTRY = (r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run", "/v", "WhoSees")

    def install(self, command: list[str]) -> None:
        windowless = [command[0].replace("python.exe", "pythonw.exe"), *command[1:]]
        _run("reg", "add", *self.ENTRY, "/d", subprocess.list2cmdline(windowless), "/f")
        start(None)

    def uninstall(self) -> None:
        _run("reg", "delete", *self.ENTRY, "/f")
        stop()

    def is_installed(self) -> bool:
        return subprocess.run(["reg", "query", *self.ENTRY], capture_output=True).returncode == 0


def manager(platform: str = sys.platform) -> Systemd | Launchd | WindowsRunKey:
    return Launchd() if platform == "darwin" else WindowsRunKey() if platform == "win32" else Systemd()


def install() -> None:
    manager().install([*SERVE, "--home", str(data_home().absolute())])
    print("WhoSees is starting, and will start whenever you sign in. `whosees pair` connects a browser.")


def uninstall() -> None:
    if manager().is_installed():
        manager().uninstall()
    print("WhoSees will not start by itself. Your data is untouched.")


def _systemd_word(word: str) -> str:
    for plain, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%"), ("$", "$$")):
        word = word.replace(plain, escaped)
    return f'"{word}"'


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _run(*command: str) -> None:
    try:
        subprocess.run(command, check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise BadInput(f"This computer has no {command[0]}. Use `whosees start` instead.") from None
    except subprocess.CalledProcessError as error:
        raise BadInput(f"{command[0]} refused: {error.stderr.strip()}") from None
