"""A real `whosees serve`, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time

CODE = re.compile(r"\b[A-Z2-7]{5}(?:-[A-Z2-7]{4,5}){5}\b")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=60):
    """Waits for a truthy result, and returns it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return result


class CompanionProcess:
    def __init__(self, folder):
        self.home, self.port = folder / "home", free_port()
        self._log = folder / "output.txt"
        self._environment = {
            **os.environ,
            "WHOSEES_HOME": str(self.home),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        }
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        started = self.output.count("is running") if self._log.exists() else 0
        with self._log.open("a") as log:
            command = [sys.executable, "-m", "whosees", "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self._environment, stdout=log, stderr=log)
        until(lambda: self.output.count("is running") > started or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(60)

    def run(self, *arguments):
        command = [sys.executable, "-m", "whosees", *arguments]
        return subprocess.run(command, env=self._environment, input="", capture_output=True, text=True)

    def printed_code(self):
        return until(lambda: CODE.search(self.output))[0]

    def new_code(self):
        return CODE.search(self.run("pair").stdout)[0]
