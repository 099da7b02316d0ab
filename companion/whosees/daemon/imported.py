"""Brings the running companion up to date with imports, its own or another process's."""

import asyncio

from whosees.daemon.background import Chore
from whosees.daemon.companion import Companion
from whosees.daemon.live_account import LiveAccount
from whosees.model.records import Account, AccountKey
from whosees.store.account import Changes
from whosees.store.imports import LAST_IMPORT, imported_twin

WATCH_SECONDS = 0.5
_ITEMS_AT_ONCE = 50
# Long enough for a waiting call to be read, answered and sent.
REST_SECONDS = 0.002


async def watch_imports(companion: Companion) -> None:
    async def catch_up() -> None:
        for account in await companion.accounts():
            await _catch_up(companion, account)
        companion.announce()

    known, chore = companion.store.setting(LAST_IMPORT), Chore(catch_up)
    try:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            if (latest := companion.store.setting(LAST_IMPORT)) != known:
                known = latest
                chore.request()
    finally:
        chore.cancel()


async def _catch_up(companion: Companion, account: LiveAccount) -> None:
    """A little at a time, so that badges are answered in between."""
    if not companion.holds(account):
        return
    account.apply(Changes(account=True, people=True))
    held, url = account.items.items, account.profile.url if account.profile else None
    # An import removes nothing but the profile fields of an earlier one.
    gone = {id for id, item in held.items() if item.kind == "field"}
    last = "0"
    while companion.holds(account):
        page = account.stored.items.after(last, _ITEMS_AT_ONCE)
        if not page:
            account.apply(Changes(removed=list(gone)))
            return
        account.apply(Changes(items=[one for one in page if held.get(one.id) != one.as_item(url)]))
        gone.difference_update(one.id for one in page)
        last = page[-1].id
        await asyncio.sleep(REST_SECONDS)


async def claim_import(companion: Companion, key: AccountKey, seen: Account | None) -> None:
    """An account that began as an export takes the site's own id when it is first browsed."""
    if seen and (twin := imported_twin(companion.store, key, seen)):
        await companion.rename(twin, key)
