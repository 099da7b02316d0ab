import json
import stat
import threading
from datetime import UTC, datetime

import keyring
import pytest

from whosees.model.errors import BadInput
from whosees.model.records import AccountKey, Observation, Post
from whosees.store import database, key
from whosees.store.store import FILE_NAME, open_store

ME = AccountKey(site="mastodon", id="example.org/1")
SEEN = Observation(posts=[Post(id="1", created_at=datetime.now(UTC), text="my insulin")])


@pytest.fixture
def keychain(monkeypatch):
    kept = {}
    monkeypatch.setattr(keyring, "set_password", lambda service, name, key: kept.update({name: key}))
    monkeypatch.setattr(keyring, "get_password", lambda service, name: kept.get(name))
    return kept


def contents(home):
    return {path.name: path.read_bytes() for path in home.iterdir()}


def test_files_are_private_and_show_no_plain_text(home, store):
    store.account(ME).observe(SEEN)
    assert len(contents(home)[f"{FILE_NAME}-wal"]) > 0
    assert not any(b"insulin" in data or b"SQLite format" in data for data in contents(home).values())
    assert not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in [home, *home.iterdir()])


def test_the_key_goes_to_the_keychain_where_there_is_one(home, keychain):
    with open_store(home) as store:
        store.account(ME).observe(SEEN)
    [secret] = keychain.values()
    assert key.key_place(home / FILE_NAME) == "keychain"
    assert not any(secret.encode() in data for data in contents(home).values())
    with open_store(home) as store:
        assert store.accounts() == [ME]


@pytest.mark.parametrize(
    "loss", ["keychain emptied", "keychain changed", "key file emptied", "key file gone"]
)
def test_a_lost_key_never_leads_to_a_new_one(home, keychain, loss):
    with open_store(home) as store:
        store.account(ME).observe(SEEN)
    if loss == "keychain emptied":
        keychain.clear()
    elif loss == "keychain changed":
        keychain.update(dict.fromkeys(keychain, "ab" * 32))
    elif loss == "key file emptied":
        (home / "key.json").write_text("")
    else:
        (home / "key.json").unlink()
    before = contents(home)
    with pytest.raises(BadInput, match="key"), open_store(home):
        pass
    assert contents(home) == before


def test_a_keychain_that_never_answers_does_not_hang_the_start(home, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(key, "KEYCHAIN_SECONDS", 0.05)
    monkeypatch.setattr(keyring, "set_password", lambda *_: released.wait())
    with open_store(home):
        assert key.key_place(home / FILE_NAME) == "file"
    released.set()


def test_a_later_migration_keeps_the_data_and_older_code_then_refuses_it(home, tmp_path, monkeypatch):
    with open_store(home, use_keychain=False) as store:
        store.account(ME).observe(SEEN)
    later = tmp_path / "9999_later.sql"
    later.write_text("ALTER TABLE items ADD COLUMN later TEXT;\n")
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, later])
        with open_store(home) as store:
            assert [item.record for item in store.account(ME).items.all()] == list(SEEN.posts)
    before = contents(home)
    with pytest.raises(BadInput, match="newer WhoSees"), open_store(home):
        pass
    assert contents(home) == before


def test_export_holds_the_posts_and_no_secret_and_erase_removes_them(store):
    store.account(ME).observe(SEEN)
    store.set_setting("queue_key", "123456789")
    exported = store.export()
    assert json.loads(exported)["accounts"][0]["items"][0]["record"]["text"] == "my insulin"
    assert "123456789" not in exported
    store.erase(ME)
    assert (store.accounts(), list(store.account(ME).items.all())) == ([], [])
