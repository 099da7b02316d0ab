"""Runs inference away from the event loop."""

import asyncio
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from whosees.inference.engine import Engine
from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item


@dataclass(frozen=True, slots=True)
class Subject:
    """What a reading depends on, apart from the item and the engine."""

    names: tuple[str, ...]
    secrets: tuple[str, ...]


class Reader:
    def __init__(self) -> None:
        self._engine: asyncio.Future[Engine] | None = None

    def warm_up(self) -> "asyncio.Future[Engine]":
        if self._engine is None:
            self._engine = asyncio.ensure_future(asyncio.to_thread(_loaded_engine))
        # One waiter that gives up must not stop the load for the rest.
        return asyncio.shield(self._engine)

    async def stamp(self, subject: Subject) -> str:
        """A kept reading holds for as long as this stays the same."""
        engine = await self.warm_up()
        return hashlib.sha256(repr((engine.version, subject)).encode()).hexdigest()[:16]

    async def read(self, items: Sequence[Item], subject: Subject) -> list[Reading]:
        engine = await self.warm_up()
        return await asyncio.to_thread(engine.read, items, names=subject.names, secrets=subject.secrets)

    async def read_whole(self, presence: Presence) -> list[Finding]:
        return await asyncio.to_thread((await self.warm_up()).read_whole, presence)


def _loaded_engine() -> Engine:
    engine = Engine()
    engine.read([Item(engine.version, "I moved to Leeds with my wife. Ring me on +44 20 7946 0958.")])
    return engine
