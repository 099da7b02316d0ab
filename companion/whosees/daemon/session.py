"""Answers one admitted browser until it leaves."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from whosees.daemon.admission import receive
from whosees.daemon.background import Chore
from whosees.daemon.calls.base import Caller
from whosees.daemon.handshake import Failure, Problem
from whosees.daemon.logs import log
from whosees.daemon.protocol import Changed, Envelope, Success
from whosees.model.errors import BadInput
from whosees.store.database import StorageError

CALLS_AT_ONCE = 32
CALLS_A_SECOND = 1000
TOO_FAST = Problem(code="rate", message="The companion was asked too much at once. Please try again.")
# Long enough for the changes that follow from one cause to go out as one.
NEWS_SECONDS = 0.01


class _Numbered(BaseModel):
    id: int


class RateLimit:
    def __init__(self) -> None:
        self._arrivals: deque[float] = deque(maxlen=CALLS_A_SECOND + 1)

    def is_passed(self, at: float) -> bool:
        self._arrivals.append(at)
        return len(self._arrivals) > CALLS_A_SECOND and at - self._arrivals[0] < 1


class Session:
    def __init__(self, socket: WebSocket, caller: Caller) -> None:
        self._socket, self._caller = socket, caller
        self._rate = RateLimit()
        self._room = asyncio.Semaphore(CALLS_AT_ONCE)
        self._calls: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        companion = self._caller.companion
        news = Chore(self._send_news, NEWS_SECONDS)
        companion.listeners.add(news.request)
        try:
            while True:
                text = await receive(self._socket)
                # Checked each time, so that removing a browser takes effect at once.
                if companion.store.browsers.secret(self._caller.browser) is None:
                    return
                if self._rate.is_passed(at=time.monotonic()):
                    await self._send(Failure(id=_id_of(text), problem=TOO_FAST))
                    return
                await self._room.acquire()
                # A call runs to its end even if the browser leaves, so that no state is left half changed.
                task = asyncio.create_task(self._answer(text))
                self._calls.add(task)
                task.add_done_callback(self._calls.discard)
        finally:
            companion.listeners.discard(news.request)
            news.cancel()
            if self._calls:
                await asyncio.wait(self._calls)

    async def _answer(self, text: str) -> None:
        try:
            envelope = Envelope.model_validate_json(text)
            await self._send(Success(id=envelope.id, result=await envelope.request.run(self._caller)))
        except Exception as error:
            await self._send(Failure(id=_id_of(text), problem=_problem(error)))
        finally:
            self._room.release()

    async def _send_news(self) -> None:
        await self._send(Changed())

    async def _send(self, message: BaseModel) -> None:
        text = message.model_dump_json()
        # Starlette raises either of these once the browser has gone.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(text)


def _id_of(text: str) -> int:
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return 0


def _problem(error: Exception) -> Problem:
    if isinstance(error, BadInput):
        return Problem(code="bad_input", message=str(error))
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False)[0]
        return Problem(
            code="bad_input", message=f"{'.'.join(map(str, first['loc'])) or 'message'}: {first['msg']}"
        )
    if isinstance(error, StorageError):
        return Problem(code="storage", message=f"The companion cannot save just now: {error}.")
    log.error("A call", exc_info=error)
    return Problem(code="internal", message="Something went wrong in the companion.")
