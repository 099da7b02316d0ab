"""One account's items in memory, and the work of reading them, newest first."""

import asyncio
import heapq
from collections.abc import Callable
from itertools import chain

from whosees.advice.audit import Audit
from whosees.daemon.background import Chore
from whosees.daemon.reader import Reader, Subject
from whosees.inference.mechanism import Presence, friends_of
from whosees.model.findings import Reading
from whosees.model.groups import Groups
from whosees.model.items import Item
from whosees.store.account import AccountStore

BATCH = 48
# A short queue is a page that the user is waiting for: its top comes first, on two threads.
QUICK_BATCH = 6
WHOLE_SECONDS = 2.0
WHOLE_ITEMS_A_SECOND = 1000
_FIRST = float("-inf")


class LiveItems:
    def __init__(
        self, stored: AccountStore, audit: Audit, reader: Reader, announce: Callable[[], None]
    ) -> None:
        self._stored, self._audit, self._reader, self._announce = stored, audit, reader, announce
        self.subject = Subject((), ())
        self.items: dict[str, Item] = {}
        self._read_by: dict[str, str | None] = {}
        self._readings: dict[str, Reading | None] = {}
        self.groups = Groups()
        self._stamp: str | None = None
        self._queue: list[tuple[float, str]] = []
        self._hurried: dict[str, None] = {}
        self.read_each = Chore(self._read_each)
        self.read_whole = Chore(self._read_whole)

    def put(self, item: Item, reading: Reading | None = None, read_by: str | None = None) -> None:
        self.items[item.id] = item
        self._take(item, reading, read_by)
        if reading is None:
            heapq.heappush(self._queue, _place(item))

    def remove(self, id: str) -> None:
        if self.items.pop(id, None):
            del self._read_by[id], self._readings[id]
            self._audit.remove(id)

    def regroup(self, groups: Groups) -> None:
        old, self.groups = self.groups, groups
        for id, item in self.items.items():
            if groups.may_move(item, old) and groups.place(item) != old.place(item):
                self._take(item, self._readings[id], self._read_by[id])

    def hurry(self, id: str) -> None:
        """The user is looking at this one."""
        if id in self.items and self._read_by[id] is None:
            self._hurried[id] = None

    def _take(self, item: Item, reading: Reading | None, read_by: str | None) -> None:
        self._read_by[item.id] = read_by
        self._readings[item.id] = reading
        self._audit.put(self.groups.place(item), reading)

    async def _read_each(self) -> None:
        while True:
            subject = self.subject
            stamp = await self._reader.stamp(subject)
            batch = self._next_batch(stamp)
            if not batch:
                break
            half = (len(batch) + 1) // 2 if len(batch) <= QUICK_BATCH else len(batch)
            parts = await asyncio.gather(
                *(self._reader.read(part, subject) for part in (batch[:half], batch[half:]) if part)
            )
            readings = list(chain(*parts))
            # An item may have been edited or deleted while it was being read.
            fresh = {
                item.id: reading
                for item, reading in zip(batch, readings, strict=True)
                if self.items.get(item.id) is item
            }
            for id, reading in fresh.items():
                self._take(self.items[id], reading, stamp)
            self._announce()
            self._stored.items.keep_readings(fresh, stamp)
        # Its cost grows with the account, so on a large one it runs less often.
        self.read_whole.delay = WHOLE_SECONDS + len(self.items) / WHOLE_ITEMS_A_SECOND
        self.read_whole.request()

    def _next_batch(self, stamp: str) -> list[Item]:
        if stamp != self._stamp:
            self._stamp = stamp
            self._queue = sorted(
                _place(item) for id, item in self.items.items() if self._read_by[id] != stamp
            )
        batch: dict[str, Item] = {}
        size = BATCH if len(self._queue) > BATCH and not self._hurried else QUICK_BATCH
        while (self._hurried or self._queue) and len(batch) < size:
            id = next(iter(self._hurried), None) or heapq.heappop(self._queue)[1]
            self._hurried.pop(id, None)
            if id in self.items and self._read_by[id] != stamp:
                batch[id] = self.items[id]
        return list(batch.values())

    async def _read_whole(self) -> None:
        friends = friends_of(self._stored.people.current(), self._stored.people.edges())
        subject = self.subject
        unreadable = frozenset(
            id for id, reading in self._readings.items() if reading and not reading.readable
        )
        presence = Presence(list(self.items.values()), friends, subject.names, subject.secrets, unreadable)
        self._audit.set_whole(await self._reader.read_whole(presence))
        self._announce()


def _place(item: Item) -> tuple[float, str]:
    return -item.created_at.timestamp() if item.created_at else _FIRST, item.id
