"""Starts PostgreSQL, Redis and Bluesky's own servers on loopback, in a temporary folder."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from live.atproto import Network
from tests.companion_process import free_port, until

NODE = Path(sys.prefix) / "node22/bin/node"
SERVER = Path(__file__).parent / "bluesky/server.mjs"


@contextmanager
def running(command, **options):
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            # On this signal PostgreSQL stops without waiting for its clients.
            process.send_signal(signal.SIGINT)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def postgres(folder):
    programs = max(Path("/usr/lib/postgresql").glob("*/bin/postgres")).parent
    data, port = folder / "postgres", str(free_port())
    data.mkdir()
    options = {"cwd": data, "stdout": subprocess.DEVNULL}
    # PostgreSQL refuses to run as root.
    if os.geteuid() == 0:
        folder.chmod(0o711)
        shutil.chown(data, "postgres")
        options["user"] = "postgres"
    initdb = [programs / "initdb", "-D", data, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"]
    subprocess.run(initdb, check=True, **options)
    with running(
        [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-F"], **options
    ):
        ready = [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", port, "-U", "test", "-d", "postgres"]
        until(lambda: subprocess.run(ready).returncode == 0)
        yield f"postgresql://test@127.0.0.1:{port}/postgres"


@contextmanager
def redis(folder):
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
    with running(command, stdout=subprocess.DEVNULL):
        until(lambda: is_listening(port))
        yield f"127.0.0.1:{port}"


@contextmanager
def bluesky():
    assert NODE.exists(), "Run these tests with `make test-live`, which installs the servers."
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        secret = secrets.token_hex()
        environment = {
            "TMPDIR": str(folder),
            "DB_POSTGRES_URL": stack.enter_context(postgres(folder)),
            "REDIS_HOST": stack.enter_context(redis(folder)),
            "JWT_SECRET": secret,
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        server = stack.enter_context(running([NODE, SERVER], env=environment, **pipes))
        url = server.stdout.readline().strip()
        assert url, "Bluesky's server did not start."

        def settle():
            print(file=server.stdin, flush=True)
            assert server.stdout.readline() == "settled\n"

        http = stack.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))
        yield Network(http, secret, settle)
