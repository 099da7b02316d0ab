import subprocess
import sys

from tests.companion_process import CompanionProcess, until
from whosees.daemon.client import Credentials, open_client

# Python reports each connection and name look-up to this hook, whichever library makes it.
WATCH = """
import sys
REACHING = {"socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"}
sys.addaudithook(lambda event, details: event in REACHING and print("reached out:", details, flush=True))
"""


def test_the_companion_opens_no_connection(tmp_path, monkeypatch, me):
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    control = [sys.executable, "-c", "import socket; socket.getaddrinfo('127.0.0.1', 1)"]
    assert b"reached out" in subprocess.check_output(control)

    text = (
        "I live in Leeds. Mail sam.tanaka@fastmail.com, ring +44 20 7946 0958 or see https://example.org/me"
    )
    post = {
        "id": "1",
        "text": text,
        "created_at": "2026-05-01T12:00:00Z",
        "links": ["https://example.org/me"],
    }
    people = [
        {"id": id, "name": id, "follows_me": True, "avatar": "https://example.org/a.png"} for id in "xy"
    ]
    with (
        CompanionProcess(tmp_path) as companion,
        open_client(Credentials.of_code(companion.printed_code())) as client,
    ):
        client.deliver(
            1, {"type": "observed", "account": me, "observation": {"posts": [post], "people": people}}
        )
        # The day's score is stored last, once all the background work is done.
        until(lambda: "exposure" in client.call("export")["document"])
        for call in ("tree", "fix_plan", "question", "friend_map"):
            client.call(call, account=me)
        assert client.call("check_draft", account=me, text=text, audience={"scope": "public"})["findings"]
    assert "reached out" not in companion.output
