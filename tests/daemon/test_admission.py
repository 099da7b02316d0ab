import json
import socket
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from whosees.daemon import pairing
from whosees.daemon.client import Credentials, Refused, open_client
from whosees.daemon.handshake import VERSION
from whosees.store.store import open_store

NONCE = "0" * 32


def raw(companion, host="127.0.0.1", **options):
    line = socket.create_connection(("127.0.0.1", companion.port))
    return connect(f"ws://{host}:{companion.port}/ws", sock=line, proxy=None, **options)


def exchange(link, message):
    link.send(json.dumps(message))
    return json.loads(link.recv())


def test_a_code_works_once_and_the_secret_from_it_keeps_working(companion):
    code = Credentials.of_code(companion.new_code())
    with open_client(code) as client:
        credentials = client.credentials
    with pytest.raises(Refused), open_client(code):
        pass
    with open_client(credentials) as client:
        assert "accounts" in client.call("home")
    with pytest.raises(Refused), open_client(replace(credentials, secret=code.secret)):
        pass


def test_a_code_runs_out(home, monkeypatch):
    with open_store(home, use_keychain=False) as store:
        pairing.issue_code(store, 1234)
        assert pairing.code_secret(store)
        monkeypatch.setattr(pairing, "CODE_MINUTES", -1)
        pairing.issue_code(store, 1234)
        assert pairing.code_secret(store) is None


@pytest.mark.parametrize(
    "message", ['{"id": 1, "request": {"type": "home"}}', "", "[" * 5000, b"\xff"], ids=range(4)
)
def test_an_unpaired_client_is_told_nothing(companion, message):
    with raw(companion) as link:
        link.send(message)
        with pytest.raises(ConnectionClosed):
            link.recv()


@pytest.mark.parametrize("claim", ["known", "unknown", "pairing"])
def test_a_wrong_proof_is_refused_alike_whoever_is_claimed(companion, client, claim):
    browser = {"known": client.credentials.browser, "unknown": "f" * 32, "pairing": None}[claim]
    with raw(companion) as link:
        challenge = exchange(link, {"protocol": VERSION, "browser": browser, "nonce": NONCE})
        assert set(challenge) == {"type", "nonce", "proof"}
        # The companion's own proof, sent back, must not pass for the browser's.
        assert exchange(link, {"proof": challenge["proof"], "name": "x"})["problem"]["code"] == "not_paired"
        with pytest.raises(ConnectionClosed):
            link.recv()


def test_a_proof_made_for_another_port_is_refused(companion, client):
    with raw(companion) as link:
        challenge = exchange(
            link, {"protocol": VERSION, "browser": client.credentials.browser, "nonce": NONCE}
        )
        relayed = pairing.Exchange(client.credentials.secret, companion.port + 1, NONCE, challenge["nonce"])
        assert exchange(link, {"proof": relayed.sign("browser"), "name": "x"})["type"] == "failure"


@pytest.mark.parametrize(("protocol", "older"), [(VERSION + 1, "companion"), (VERSION - 1, "extension")])
def test_a_version_mismatch_names_the_side_to_update(companion, protocol, older):
    with raw(companion) as link:
        answer = exchange(link, {"protocol": protocol, "browser": None, "nonce": NONCE})
    assert f"{older} is out of date" in answer["problem"]["message"]


@pytest.mark.parametrize(
    "options", [{"origin": "https://site.example"}, {"origin": "null"}, {"host": "site.example"}]
)
def test_web_pages_cannot_open_the_socket(companion, options):
    with pytest.raises(InvalidStatus, match="403"), raw(companion, **options):
        pass


def test_http_serves_nothing(companion):
    with httpx.Client(base_url=f"http://127.0.0.1:{companion.port}", trust_env=False) as web:
        assert web.get("/", headers={"Origin": "https://site.example"}).status_code == 403
        assert {web.get(path).status_code for path in ("/", "/docs", "/openapi.json")} == {404}
