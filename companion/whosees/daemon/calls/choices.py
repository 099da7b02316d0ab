"""Calls by which the user corrects or tunes the audit."""

from typing import Literal

from whosees.daemon.calls.base import AccountCall, Call, Caller, Done
from whosees.daemon.live_account import DoneStep
from whosees.daemon.settings import SecretWords, Settings
from whosees.model.answers import Verdict
from whosees.model.records import Id
from whosees.score.preferences import ScorePreferences
from whosees.store.account import Changes


class Judge(AccountCall):
    type: Literal["judge"]
    verdict: Verdict

    async def run(self, caller: Caller) -> Done:
        account = await self.live(caller)
        name = self.verdict.model_dump_json(exclude={"verdict"})
        if self.verdict.verdict:
            account.stored.keep("verdict", name, self.verdict)
        else:
            account.stored.forget("verdict", name)
        account.load_choices()
        account.changed()
        return Done()


class MarkStep(AccountCall):
    """Takes a step out of the fix queue, or puts it back."""

    type: Literal["mark_step"]
    step: Id
    done: bool

    async def run(self, caller: Caller) -> Done:
        account = await self.live(caller)
        if self.done:
            account.stored.keep("step", self.step, DoneStep(id=self.step))
        else:
            account.stored.forget("step", self.step)
        account.load_choices()
        account.changed()
        return Done()


class MarkItem(AccountCall):
    """The user has deleted or reworded it. It leaves the score unless the site shows it again."""

    type: Literal["mark_item"]
    item: Id
    gone: bool

    async def run(self, caller: Caller) -> Done:
        account = await self.live(caller)
        if self.gone:
            account.stored.items.set_aside(self.item)
            account.apply(Changes(removed=[self.item]))
        elif item := account.stored.items.take_back(self.item):
            account.apply(Changes(items=[item]))
        return Done()


class GetSettings(Call):
    type: Literal["settings"]

    async def run(self, caller: Caller) -> Settings:
        return caller.companion.settings


class ChangeSettings(Call):
    """Whatever is left out stays as it is."""

    type: Literal["change_settings"]
    score: ScorePreferences | None = None
    secrets: SecretWords | None = None

    async def run(self, caller: Caller) -> Done:
        changes = {name: value for name, value in self if name != "type" and value is not None}
        await caller.companion.change_settings(caller.companion.settings.model_copy(update=changes))
        return Done()
