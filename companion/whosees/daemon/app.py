"""The web application: one websocket, behind the guard."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from whosees.daemon.admission import admit
from whosees.daemon.guard import Guard
from whosees.daemon.handshake import Welcome
from whosees.daemon.sealing import QueueKey
from whosees.store.store import Store

if TYPE_CHECKING:
    from whosees.daemon.desk import Desk

HANDSHAKE_SECONDS = 10


def create_app(store: Store, port: int) -> Guard:
    queue_key = QueueKey(store)

    async def open_desk() -> "Desk":
        # The numerical libraries take a second or two to load, and the handshake needs none of them.
        module = await asyncio.to_thread(import_module, "whosees.daemon.desk")
        desk: Desk = module.Desk(store, queue_key)
        return desk

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.desk = asyncio.create_task(open_desk())
        yield
        (await app.state.desk).close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.websocket("/ws")
    async def link(socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            browser = None
            with suppress(ValidationError, TimeoutError):
                browser = await asyncio.wait_for(admit(socket, store, port), HANDSHAKE_SECONDS)
            if browser:
                await socket.send_text(Welcome(browser=browser, queue_key=queue_key.public).model_dump_json())
                await (await asyncio.shield(app.state.desk)).serve(socket, browser)
            await socket.close()

    return Guard(app, port)
