"""Observations and answers. They pass through the browser's outbox, and are acknowledged once committed."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from whosees.daemon.calls.base import Call, Caller, Done
from whosees.daemon.imported import claim_import
from whosees.model.answers import Answer
from whosees.model.base import Record
from whosees.model.errors import BadInput
from whosees.model.jobs import JobProgress
from whosees.model.records import AccountKey, Observation
from whosees.model.taxonomy import TOPICS


class Observed(Record):
    type: Literal["observed"]
    account: AccountKey
    observation: Observation
    job: JobProgress | None = None


class Answered(Record):
    type: Literal["answered"]
    account: AccountKey
    answer: Answer


class Undone(Record):
    """Takes back the last answer."""

    type: Literal["undone"]
    account: AccountKey


Change = Observed | Answered | Undone
_CHANGE: TypeAdapter[Change] = TypeAdapter(Annotated[Change, Field(discriminator="type")])


class Deliver(Call):
    type: Literal["deliver"]
    number: Annotated[int, Field(gt=0, lt=2**53)]
    """Rises with each change from one browser."""
    sealed: str

    async def run(self, caller: Caller) -> Done:
        companion = caller.companion
        change = _CHANGE.validate_json(companion.queue_key.unseal(self.sealed))
        if isinstance(change, Answered) and change.answer.topic not in (None, *TOPICS):
            raise BadInput("That answer is about a topic that WhoSees does not have.")
        if isinstance(change, Observed):
            await claim_import(companion, change.account, change.observation.account)
        account = await companion.account(change.account, add=isinstance(change, Observed))
        with companion.store.transaction():
            if not companion.store.browsers.claim_change(caller.browser, self.number):
                return Done()
            if isinstance(change, Observed):
                changes = account.stored.observe(change.observation, job=change.job)
            elif isinstance(change, Answered):
                account.stored.add_answer(change.answer)
            else:
                account.stored.undo_answer()
        if isinstance(change, Observed):
            account.apply(changes)
            if change.job:
                companion.announce()
        else:
            await account.wizard.answers_changed()
        return Done()
