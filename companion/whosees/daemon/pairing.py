"""Pairing codes, and the proofs by which a browser and the companion know each other."""

import base64
import hmac
import json
import secrets
import textwrap
import time
from dataclasses import dataclass
from typing import Literal

from whosees.store.store import Store

CODE_MINUTES = 15
_CODE = "pairing_code"


def issue_code(store: Store, port: int) -> str:
    """A code of the port and 128 random bits. It replaces any earlier code."""
    secret = secrets.token_bytes(16)
    store.set_setting(_CODE, json.dumps({"secret": secret.hex(), "expires": time.time() + 60 * CODE_MINUTES}))
    letters = base64.b32encode(port.to_bytes(2) + secret).decode().rstrip("=")
    return "-".join(textwrap.wrap(letters, 5))


def code_secret(store: Store) -> bytes | None:
    stored = store.setting(_CODE)
    code = json.loads(stored) if stored else None
    return bytes.fromhex(code["secret"]) if code and time.time() < code["expires"] else None


def spend_code(store: Store, secret: bytes) -> bool:
    """False if the code has been used, replaced or has run out since the handshake began."""
    if code_secret(store) != secret:
        return False
    store.set_setting(_CODE, None)
    return True


@dataclass(frozen=True, slots=True)
class Exchange:
    """One handshake. The port is part of it, so a program on another port cannot relay it."""

    key: bytes
    port: int
    browser_nonce: str
    companion_nonce: str

    def sign(self, purpose: Literal["companion", "browser", "secret"]) -> str:
        message = f"whosees {purpose} {self.port} {self.browser_nonce} {self.companion_nonce}"
        return hmac.digest(self.key, message.encode(), "sha256").hex()
