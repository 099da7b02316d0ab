"""Listens on loopback."""

import errno
import socket

import uvicorn
from starlette.types import ASGIApp

from whosees.daemon.guard import HOST
from whosees.model.errors import BadInput

MAX_MESSAGE_BYTES = 16_000_000


def listen(port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use by another program. Stop that, or choose another with --port."
            ) from error
        raise BadInput(f"Port {port} cannot be used: {error.strerror}.") from error
    # Only on a socket that says it is TCP does asyncio send at once. Else a reply can wait 40 ms for an ack.
    return socket.socket(proto=socket.IPPROTO_TCP, fileno=listener.detach())


def server_for(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=None,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
    )
