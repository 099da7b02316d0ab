"""Work that follows a change without holding up the reply."""

import asyncio
from collections.abc import Awaitable, Callable

from whosees.daemon.logs import log


class Chore:
    """Runs `work` a little after it is asked for, and once more if it was asked for again meanwhile."""

    def __init__(self, work: Callable[[], Awaitable[None]], delay: float = 0) -> None:
        self._work, self.delay = work, delay
        self._wanted = False
        self._task: asyncio.Task[None] | None = None

    def request(self) -> None:
        self._wanted = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._wanted:
            await asyncio.sleep(self.delay)
            self._wanted = False
            try:
                await self._work()
            except Exception:
                log.exception(self._work.__qualname__)
