"""Everything behind the handshake: the companion, its standing chores and its sessions."""

from fastapi import WebSocket

from whosees.daemon.background import Chore
from whosees.daemon.calls.base import Caller
from whosees.daemon.companion import Companion
from whosees.daemon.imported import watch_imports
from whosees.daemon.sealing import QueueKey
from whosees.daemon.session import Session
from whosees.store.store import Store


class Desk:
    def __init__(self, store: Store, queue_key: QueueKey) -> None:
        self._companion = Companion(store, queue_key)
        self._chores = (Chore(self._companion.warm_up), Chore(lambda: watch_imports(self._companion)))
        for chore in self._chores:
            chore.request()

    async def serve(self, socket: WebSocket, browser: str) -> None:
        await Session(socket, Caller(self._companion, browser)).serve()

    def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        self._companion.close()
