"""The messages that open a connection, and the frame that reports a failure."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from whosees.model.base import Record, View

VERSION = 1

Hex16 = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Hex32 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Hello(Record):
    # A newer extension may say more, and must still be told to update the companion.
    model_config = ConfigDict(extra="ignore")

    protocol: int
    browser: Hex16 | None
    """None when pairing with a code."""
    nonce: Hex16


class Challenge(View):
    type: Literal["challenge"] = "challenge"
    nonce: str
    proof: str


class Proof(Record):
    proof: Hex32
    name: Annotated[str, Field(pattern=r"^[\w .-]{1,40}$")]


class Welcome(View):
    type: Literal["welcome"] = "welcome"
    browser: str
    queue_key: str


class Problem(View):
    code: Literal["bad_input", "not_paired", "version", "rate", "storage", "internal"]
    message: str


class Failure(View):
    type: Literal["failure"] = "failure"
    id: int
    """0 during the handshake, and for a message whose id cannot be read."""
    problem: Problem
