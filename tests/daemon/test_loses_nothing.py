"""The companion is killed, or runs out of room, while a browser streams to it."""

import json
import multiprocessing
import random
import resource
import sys
import threading
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from tests.companion_process import CompanionProcess, free_port, until
from whosees.cli.serve import serve
from whosees.daemon.client import Credentials, Refused, open_client
from whosees.daemon.instance import running
from whosees.daemon.pairing import issue_code
from whosees.model.records import AccountKey
from whosees.store.store import open_store

KILLS = 200
ME = {"site": "mastodon", "id": "1@example.org"}


def change(number):
    """Answers have no id of their own, so a doubled one would show."""
    if number % 2 == 0:
        return {"type": "answered", "account": ME, "answer": {"topic": "health", "skip": [str(number)]}}
    post = {"id": str(number), "text": f"Post {number}", "created_at": "2026-05-01T12:00:00Z"}
    return {"type": "observed", "account": ME, "observation": {"posts": [post]}}


def stored_numbers(home):
    with open_store(home) as store:
        assert store.is_sound()
        account = store.account(AccountKey(**ME))
        numbers = [answer.skip[0] for answer in account.answers()] + [
            item.record.id for item in account.items.all()
        ]
    return sorted(map(int, numbers))


def test_no_acknowledged_change_is_lost_or_doubled_by_kills(home):
    # Forked from a process that has the libraries loaded, so that each start is quick.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["whosees.cli.serve", "whosees.daemon.desk"])
    chance, port, acknowledged = random.Random(0), free_port(), 0
    with open_store(home, use_keychain=False) as store:
        credentials = Credentials.of_code(issue_code(store, port))
    for _ in range(KILLS):
        process = processes.Process(target=serve, args=(home, port), kwargs={"quiet": True})
        process.start()
        killer = threading.Timer(chance.uniform(0, 0.05), process.kill)
        try:
            until(lambda pid=process.pid: (found := running(home)) and found.pid == pid)
            with open_client(credentials) as client:
                credentials = client.credentials
                # Like the extension, it sends again whatever was not acknowledged.
                client.deliver(acknowledged + 1, change(acknowledged + 1))
                acknowledged += 1
                killer.start()
                with suppress(WebSocketException):
                    while True:
                        client.deliver(acknowledged + 1, change(acknowledged + 1))
                        acknowledged += 1
        finally:
            process.kill()
            process.join()
    assert acknowledged > KILLS
    # The last change may have been committed without its acknowledgement getting out.
    assert stored_numbers(home) in (list(range(1, acknowledged + 1)), list(range(1, acknowledged + 2)))


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_acknowledges_nothing_and_recovers(tmp_path):
    with (
        CompanionProcess(tmp_path) as companion,
        open_client(Credentials.of_code(companion.printed_code())) as client,
    ):
        client.deliver(1, change(1))
        roomy = resource.prlimit(companion.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        for number in (2, 3):
            with pytest.raises(Refused, match="cannot save") as refusal:
                client.deliver(number, change(number))
            assert refusal.value.code == "storage"
        assert json.loads(client.call("export")["document"])["accounts"][0]["answers"] == []
        resource.prlimit(companion.process.pid, resource.RLIMIT_FSIZE, roomy)
        for number in (2, 3):
            client.deliver(number, change(number))
    assert stored_numbers(companion.home) == [1, 2, 3]
