"""Lets a browser in. The companion proves itself first, and tells an unknown client nothing."""

import hmac
import secrets

from fastapi import WebSocket

from whosees.daemon.handshake import VERSION, Challenge, Failure, Hello, Problem, Proof
from whosees.daemon.pairing import Exchange, code_secret, spend_code
from whosees.store.store import Store

NOT_PAIRED = Problem(code="not_paired", message="This browser is not paired.")


async def admit(socket: WebSocket, store: Store, port: int) -> str | None:
    """The id of the browser, or None once it has been refused."""
    hello = Hello.model_validate_json(await receive(socket))
    if hello.protocol != VERSION:
        older = "extension" if hello.protocol < VERSION else "companion"
        await refuse(
            socket, Problem(code="version", message=f"The WhoSees {older} is out of date. Please update it.")
        )
        return None
    key = store.browsers.secret(hello.browser) if hello.browser else code_secret(store)
    # A made-up key hides whether the browser is known, or a code is waiting.
    exchange = Exchange(key or secrets.token_bytes(32), port, hello.nonce, secrets.token_hex(16))
    await socket.send_text(
        Challenge(nonce=exchange.companion_nonce, proof=exchange.sign("companion")).model_dump_json()
    )
    proof = Proof.model_validate_json(await receive(socket))
    browser = None
    if hmac.compare_digest(proof.proof, exchange.sign("browser")):
        browser = hello.browser or _pair(store, exchange, proof.name)
    if browser is None:
        await refuse(socket, NOT_PAIRED)
    return browser


async def receive(socket: WebSocket) -> str:
    """A binary frame reads as empty, which no message is."""
    try:
        return await socket.receive_text()
    except KeyError:
        return ""


async def refuse(socket: WebSocket, problem: Problem) -> None:
    await socket.send_text(Failure(id=0, problem=problem).model_dump_json())


def _pair(store: Store, exchange: Exchange, name: str) -> str | None:
    with store.transaction():
        if not spend_code(store, exchange.key):
            return None
        browser = secrets.token_hex(16)
        store.browsers.add(browser, name, bytes.fromhex(exchange.sign("secret")))
    return browser
