"""The web application: one websocket, behind the guard."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from whosees.daemon.admission import admit
from whosees.daemon.background import Chore
from whosees.daemon.calls.base import Caller
from whosees.daemon.companion import Companion
from whosees.daemon.guard import Guard
from whosees.daemon.handshake import Welcome
from whosees.daemon.imported import watch_imports
from whosees.daemon.session import Session
from whosees.store.store import Store

HANDSHAKE_SECONDS = 10


def create_app(store: Store, port: int) -> Guard:
    companion = Companion(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        warm_up = Chore(companion.warm_up)
        warm_up.request()
        imports = Chore(lambda: watch_imports(companion))
        imports.request()
        yield
        imports.cancel()
        warm_up.cancel()
        companion.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.websocket("/ws")
    async def link(socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            browser = None
            with suppress(ValidationError, TimeoutError):
                browser = await asyncio.wait_for(admit(socket, store, port), HANDSHAKE_SECONDS)
            if browser:
                await socket.send_text(
                    Welcome(browser=browser, queue_key=companion.queue_key.public).model_dump_json()
                )
                await Session(socket, Caller(companion, browser)).serve()
            await socket.close()

    return Guard(app, port)
