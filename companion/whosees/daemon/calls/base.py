from dataclasses import dataclass

from pydantic import BaseModel

from whosees.daemon.companion import Companion
from whosees.daemon.live_account import LiveAccount
from whosees.model.base import Record, View
from whosees.model.records import AccountKey


@dataclass(frozen=True, slots=True)
class Caller:
    companion: Companion
    browser: str


class Call(Record):
    """A subclass with a `type` field is part of the protocol. Its result is what `run` returns."""

    async def run(self, caller: Caller) -> BaseModel:
        raise NotImplementedError


class AccountCall(Call):
    account: AccountKey

    async def live(self, caller: Caller) -> LiveAccount:
        return await caller.companion.account(self.account)


class Done(View):
    pass
