"""All that the running companion holds."""

import asyncio
import gc
from collections.abc import Callable

from whosees.daemon.import_job import ImportJob
from whosees.daemon.live_account import LiveAccount
from whosees.daemon.reader import Reader
from whosees.daemon.sealing import QueueKey
from whosees.daemon.settings import Settings, load_settings, save_settings
from whosees.model.errors import BadInput
from whosees.model.records import AccountKey
from whosees.store.store import Store


class Companion:
    """Used from the event loop alone."""

    def __init__(self, store: Store, queue_key: QueueKey) -> None:
        self.store = store
        self.queue_key = queue_key
        self.reader = Reader()
        self.settings = load_settings(store)
        self.listeners: set[Callable[[], None]] = set()
        self._accounts: dict[AccountKey, LiveAccount] = {}
        self.import_job: ImportJob | None = None
        self._loading = asyncio.Lock()

    async def warm_up(self) -> None:
        await self.accounts()
        await self.reader.warm_up()
        # Models and old posts live for good, and each full collection over them stalls a reply.
        gc.freeze()

    def close(self) -> None:
        if self.import_job:
            self.import_job.cancel()
        for account in self._accounts.values():
            account.close()

    def announce(self) -> None:
        for listener in self.listeners:
            listener()

    async def accounts(self) -> list[LiveAccount]:
        return [await self.account(key) for key in self.store.accounts()]

    async def account(self, key: AccountKey, *, add: bool = False) -> LiveAccount:
        if key not in self._accounts:
            async with self._loading:
                if key not in self._accounts:
                    self._accounts[key] = await self._load(key, add)
        return self._accounts[key]

    def holds(self, account: LiveAccount) -> bool:
        """False once it has been erased or renamed."""
        return self._accounts.get(account.key) is account

    async def rename(self, old: AccountKey, new: AccountKey) -> None:
        async with self._loading:
            self.store.rename(old, new)
            if account := self._accounts.pop(old, None):
                account.close()
        self.announce()

    async def change_settings(self, settings: Settings) -> None:
        accounts = await self.accounts()
        save_settings(self.store, settings)
        reread = settings.secrets != self.settings.secrets
        self.settings = settings
        for account in accounts:
            account.apply_settings(settings)
            if reread:
                account.items.read_each.request()
            account.changed()
        self.announce()

    async def erase(self, key: AccountKey | None) -> None:
        """With no key: every account, and the user's settings."""
        async with self._loading:
            self.store.erase(key)
            self.settings = load_settings(self.store)
            for erased in [key] if key else list(self._accounts):
                if account := self._accounts.pop(erased, None):
                    account.close()
        self.announce()

    async def _load(self, key: AccountKey, add: bool) -> LiveAccount:
        if not add and key not in self.store.accounts():
            raise BadInput("WhoSees has not read this account yet. Reload the site's page.")
        account = LiveAccount(key, self.store.account(key), self.reader, self.announce)
        await account.load(self.settings)
        return account
