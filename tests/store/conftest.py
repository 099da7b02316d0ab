import pytest

from whosees.model.records import AccountKey
from whosees.store.store import open_store


@pytest.fixture
def store(home):
    with open_store(home, use_keychain=False) as store:
        yield store


@pytest.fixture
def account(store):
    return store.account(AccountKey(site="mastodon", id="example.org/1"))
