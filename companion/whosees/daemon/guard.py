"""Turns away everything but the extension and programs on this computer."""

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

HOST = "127.0.0.1"
_EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://")


class Guard:
    """Checked in the ASGI scope, because CORS does not cover websockets."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._hosts = app, ([f"{HOST}:{port}"], [f"localhost:{port}"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._admits(Headers(scope=scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await Response(status_code=403)(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        # The Host check stops DNS rebinding.
        return headers.getlist("host") in self._hosts and all(
            origin.startswith(_EXTENSION_ORIGINS) for origin in headers.getlist("origin")
        )
