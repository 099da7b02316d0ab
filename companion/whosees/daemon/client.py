"""The browser's half of the protocol, for programs on this computer."""

import base64
import hmac
import itertools
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from websockets.sync.client import ClientConnection, connect

from whosees.daemon.guard import HOST
from whosees.daemon.handshake import VERSION, Challenge, Hello, Problem, Proof, Welcome
from whosees.daemon.pairing import Exchange
from whosees.daemon.sealing import seal


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.code = problem.code


@dataclass(frozen=True, slots=True)
class Credentials:
    port: int
    secret: bytes
    browser: str | None = None
    """None for a pairing code."""

    @classmethod
    def of_code(cls, code: str) -> "Credentials":
        raw = base64.b32decode(code.replace("-", "") + "===")
        return cls(int.from_bytes(raw[:2]), raw[2:])


@contextmanager
def open_client(credentials: Credentials, name: str = "Program") -> Iterator["Client"]:
    with connect(
        f"ws://{HOST}:{credentials.port}/ws", proxy=None, max_size=None, ping_interval=None
    ) as socket:
        yield Client(socket, credentials, name)


class Client:
    def __init__(self, socket: ClientConnection, credentials: Credentials, name: str) -> None:
        self.socket = socket
        self._ids = itertools.count(1)
        hello = Hello(protocol=VERSION, browser=credentials.browser, nonce=secrets.token_hex(16))
        challenge = Challenge.model_validate(self._ask(hello.model_dump_json()))
        exchange = Exchange(credentials.secret, credentials.port, hello.nonce, challenge.nonce)
        if not hmac.compare_digest(challenge.proof.encode(), exchange.sign("companion").encode()):
            raise Refused(
                Problem(code="not_paired", message="The program on that port does not know this client.")
            )
        welcome = Welcome.model_validate(
            self._ask(Proof(proof=exchange.sign("browser"), name=name).model_dump_json())
        )
        secret = credentials.secret if credentials.browser else bytes.fromhex(exchange.sign("secret"))
        self.credentials = Credentials(credentials.port, secret, welcome.browser)
        self._queue_key = welcome.queue_key

    def call(self, type: str, **fields: Any) -> Any:
        return self._ask(json.dumps({"id": next(self._ids), "request": {"type": type, **fields}}))["result"]

    def deliver(self, number: int, change: dict[str, Any]) -> None:
        self.call("deliver", number=number, sealed=seal(self._queue_key, json.dumps(change).encode()))

    def _ask(self, text: str) -> Any:
        self.socket.send(text)
        while (message := json.loads(self.socket.recv()))["type"] == "changed":
            pass
        if message["type"] == "failure":
            raise Refused(Problem.model_validate(message["problem"]))
        return message
