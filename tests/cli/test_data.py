import json
import resource
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from tests.companion_process import CompanionProcess
from whosees.daemon.client import Credentials, open_client
from whosees.model.answers import Answer, Verdict
from whosees.model.records import Account, AccountKey, Like, Observation, Person, Post, ProfileField
from whosees.store.key import store_key
from whosees.store.store import FILE_NAME, open_store

PAGE, RESERVED, WAL_HEADER, FRAME_HEADER = 4096, 80, 32, 24


@pytest.fixture
def companion(tmp_path, home):
    with open_store(home, use_keychain=False) as store:
        store.set_setting("user.settings", '{"secrets": ["Quillbury"]}')
        for name in ("ana", "bo"):
            account = store.account(AccountKey(site="mastodon", id=name))
            posts = [
                Post(id=str(n), created_at=datetime.now(UTC), text=f"wörds-of-{name} {n} " * 40)
                for n in range(30)
            ]
            account.observe(
                Observation(
                    account=Account(name=name, handle=f"@{name}"),
                    fields=[ProfileField(kind="home", label="Home", text="Leeds")],
                    people=[Person(id=id, name=id, follows_me=True) for id in "xy"],
                    edges=[("x", "y")],
                    posts=posts,
                    likes=[Like(id="l", name="Chess")],
                    deleted_posts=["0"],
                )
            )
            account.add_answer(Answer(topic="health", stance="some"))
            account.keep("verdict", "v", Verdict(attribute="phone", value="1", verdict="fine"))
    return CompanionProcess(tmp_path)


def decrypted(home):
    """Every page of the store and its journal, freed ones included, as the key reveals them."""
    key = bytes.fromhex(store_key(home / FILE_NAME))
    main = (home / FILE_NAME).read_bytes()
    journal = b"".join(path.read_bytes() for path in home.glob("*-wal"))
    starts = range(WAL_HEADER + FRAME_HEADER, len(journal), PAGE + FRAME_HEADER)
    pages = [main[at : at + PAGE] for at in range(0, len(main), PAGE)] + [
        journal[at : at + PAGE] for at in starts
    ]
    return b"".join(
        Cipher(algorithms.AES(key), modes.CBC(page[-RESERVED:][:16])).decryptor().update(page[:-RESERVED])
        for page in pages
    )


def test_export_erase_and_restore_bring_back_the_same(companion, tmp_path):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    assert "not encrypted" in companion.run("export", before).stdout
    assert before.stat().st_mode & 0o077 == 0
    assert "exists" in companion.run("export", before).stderr
    assert "already holds" in companion.run("restore", before).stderr
    assert companion.run("erase", "--all", "--yes").returncode == 0
    assert b"Quillbury" not in decrypted(companion.home)
    assert companion.run("restore", before).stdout == "Restored: mastodon:@ana, mastodon:@bo.\n"
    companion.run("export", after)
    assert json.loads(after.read_text()) == json.loads(before.read_text())


def test_erasing_one_account_of_a_running_companion_leaves_none_of_its_text(companion):
    with companion, open_client(Credentials.of_code(companion.printed_code())) as client:
        assert len(client.call("home")["accounts"]) == 2
        assert b"rds-of-ana" in decrypted(companion.home)
        assert companion.run("erase", "--account", "ana", "--yes").returncode == 0
        assert [account["name"] for account in client.call("home")["accounts"]] == ["bo"]
        left = decrypted(companion.home)
    assert (b"rds-of-ana" in left, b"rds-of-bo" in left) == (False, True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "not a whole WhoSees export"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "newer WhoSees"),
        (lambda text: text.replace('"site_id": "bo"', '"site_id": "ana"'), "damaged"),
    ],
    ids=["cut short", "newer", "clashing"],
)
def test_a_bad_export_restores_nothing(companion, tmp_path, home, damage, cause):
    with open_store(home) as store:
        (tmp_path / "bad.json").write_text(damage(store.export()))
        store.erase(None)
    result = companion.run("restore", tmp_path / "bad.json")
    assert (result.returncode, cause in result.stderr) == (2, True)
    with open_store(home) as store:
        assert store.accounts() == []


@pytest.mark.parametrize("arguments", [[], ["--account", "nobody", "--yes"], ["--all"]])
def test_nothing_is_erased_without_a_clear_order(companion, home, arguments):
    assert companion.run("erase", *arguments).returncode != 0
    with open_store(home) as store:
        assert len(store.accounts()) == 2


def test_an_account_with_no_handle_goes_by_its_name(companion, home):
    with open_store(home) as store:
        key = AccountKey(site="facebook", id="42")
        store.account(key).observe(Observation(account=Account(name="Cy Park", handle="")))
    assert "about facebook:Cy Park." in companion.run("erase", "--account", "cy park", "--yes").stdout


@pytest.mark.parametrize("command", [["export", "saved.json"], ["erase", "--all", "--yes"]])
def test_a_full_disk_gets_one_message_and_leaves_no_half_file(companion, tmp_path, command):
    result = subprocess.run(
        [sys.executable, "-m", "whosees", *command],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (33_000, 33_000)),
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "cannot be written" in result.stderr
    assert not (tmp_path / "saved.json").exists()
