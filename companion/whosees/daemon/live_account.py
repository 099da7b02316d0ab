"""One account: its part of the store, and the audit and wizard that follow from it."""

import asyncio
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime

from whosees.advice.audit import Audit
from whosees.advice.sites import SITES
from whosees.daemon.background import Chore
from whosees.daemon.live_items import LiveItems
from whosees.daemon.live_wizard import LiveWizard
from whosees.daemon.reader import Reader, Subject
from whosees.daemon.settings import Settings
from whosees.model.answers import Verdict
from whosees.model.base import Record
from whosees.model.groups import Groups
from whosees.model.records import AccountKey, Audience, Post
from whosees.store.account import AccountStore, Changes
from whosees.store.imports import Imported
from whosees.store.items import StoredItem

DAILY_SCORE_SECONDS = 3.0


class DailyScore(Record):
    day: date
    exposure: float


class DoneStep(Record):
    id: str


class LiveAccount:
    def __init__(
        self, key: AccountKey, stored: AccountStore, reader: Reader, announce: Callable[[], None]
    ) -> None:
        self.key, self.stored = key, stored
        self._announce = announce
        self.profile = stored.profile()
        self.audit = Audit(key.site)
        self.items = LiveItems(stored, self.audit, reader, self.changed)
        self.wizard = LiveWizard(stored, self.audit, self.changed)
        self._keep_score = Chore(self._keep_daily_score, DAILY_SCORE_SECONDS)

    async def load(self, settings: Settings) -> None:
        """Nothing else may use the account until this returns."""
        self.apply_settings(settings)
        self._take_profile()
        self._take_people()
        self.load_choices()
        await asyncio.to_thread(self._take_items, self.stored.items.all())
        # Without the wishes, the first badges would miss who should not see a post.
        await self.wizard.catch_up()
        self.items.read_each.request()

    def close(self) -> None:
        for chore in (self.items.read_each, self.items.read_whole, self.wizard.rebuild, self._keep_score):
            chore.cancel()

    def changed(self) -> None:
        self._announce()
        self._keep_score.request()

    def apply(self, changes: Changes) -> None:
        if changes == Changes():
            return
        if changes.account:
            self._take_profile()
        if changes.account or changes.people:
            self._take_people()
        if changes.people:
            self.wizard.graph_changed()
        self._take_items(changes.items)
        for id in changes.removed:
            self.items.remove(id)
            self.wizard.note_mentions(id, ())
        self.items.read_each.request()
        self.changed()

    def apply_settings(self, settings: Settings) -> None:
        self.audit.set_preferences(settings.score)
        self.items.subject = Subject(self.items.subject.names, settings.secrets)

    def load_choices(self) -> None:
        self.audit.set_verdicts(self.stored.notes("verdict", Verdict))
        self.audit.set_done(frozenset(step.id for step in self.stored.notes("step", DoneStep)))

    def _take_profile(self) -> None:
        self.profile = self.stored.profile()
        if self.profile:
            usual = [note.usual_audience for note in self.stored.notes("import", Imported)]
            assumed = {"locked": True} if self.profile.locked is None and "followers" in usual else {}
            self.audit.set_account(self.profile.model_copy(update=assumed))
            self.items.subject = Subject((self.profile.name, self.profile.handle), self.items.subject.secrets)

    def _take_people(self) -> None:
        self.audit.set_people(self.stored.people.current())
        lists = {known.id: known.members for known in self.stored.lists() if known.members is not None}
        locked = self.profile and self.profile.locked
        kinds = () if locked is None else SITES[self.key.site].lock_hides
        audience = Audience(scope="followers" if locked else "public")
        self.items.regroup(Groups(self.stored.people.ever_seen(), lists, dict.fromkeys(kinds, audience)))

    def _take_items(self, items: Iterable[StoredItem]) -> None:
        for stored in items:
            self.items.put(
                stored.as_item(self.profile.url if self.profile else None), stored.reading, stored.read_by
            )
            if isinstance(stored.record, Post):
                self.wizard.note_mentions(stored.id, stored.record.people)

    def history(self) -> list[DailyScore]:
        """Oldest first. Today's is the score as it stands."""
        days = {score.day: score for score in (*self.stored.notes("score", DailyScore), *self._today())}
        return [days[day] for day in sorted(days)]

    def _today(self) -> list[DailyScore]:
        """Empty while the score is unfinished."""
        summary = self.audit.summary()
        if summary.coverage.pending or summary.level == "pending":
            return []
        return [DailyScore(day=datetime.now(UTC).astimezone().date(), exposure=summary.exposure)]

    async def _keep_daily_score(self) -> None:
        for score in self._today():
            self.stored.keep("score", score.day.isoformat(), score)
