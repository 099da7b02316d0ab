"""Imports beside a real companion."""

import base64
import os
import zipfile
from contextlib import suppress

import pytest

from tests.archives import exports as make
from tests.archives.exports import PHONE, write_zip
from tests.companion_process import CompanionProcess, until
from whosees.daemon.client import Credentials, Refused, open_client
from whosees.daemon.session import CALLS_A_SECOND

KEY = {"site": "mastodon", "id": "7@social.example"}


@pytest.fixture(scope="module")
def companion(tmp_path_factory):
    with CompanionProcess(tmp_path_factory.mktemp("companion")) as process:
        yield process
    assert "failed with" not in process.output, process.output


@pytest.fixture
def client(companion):
    with open_client(Credentials.of_code(companion.new_code())) as client:
        yield client
        client.call("erase", account=None)


def browse(client, number, **observation):
    client.deliver(number, {"type": "observed", "account": KEY, "observation": observation})


def label(client, post):
    return client.call("badges", account=KEY, posts=[post])["badges"][0]["label"]


def drop(client, content):
    """Returns the last state, and how many bytes were asked for."""
    state, sent = client.call("import_open", files=[{"path": "export.zip", "size": len(content)}]), 0
    while not state["preview"]:
        data = None
        if wanted := state["wanted"]:
            data = base64.b64encode(content[wanted["start"] : wanted["start"] + wanted["length"]]).decode()
            sent += wanted["length"]
        state = client.call("import_step", job=state["job"], data=data)
    return state, sent


def test_a_running_companion_shows_the_command_s_import(companion, client, tmp_path):
    browse(client, 1, account={"name": "Alma", "handle": "@alma@social.example"})
    assert "has not read" in label(client, "1")
    assert companion.run("import", str(write_zip(tmp_path, make.mastodon())), "--yes").returncode == 0
    until(lambda: "phone" in label(client, "1"))
    assert client.call("collected", account=KEY)["posts"] == 3


def test_a_dropped_zip_is_read_in_ranges_and_its_account_is_the_one_browsed_later(client):
    content = make.zipped(make.mastodon() | {"media_attachments/film.mp4": os.urandom(5_000_000)})
    state, sent = drop(client, content)
    assert sent < len(content) / 10
    assert client.call("home")["accounts"] == []
    [destination] = state["preview"]["destinations"]
    saved = client.call("import_confirm", job=state["job"], destination=destination["key"])
    assert saved["sentence"] == "Added or updated 3 posts."

    post = {"id": "1", "created_at": "2024-05-01T12:00:01Z", "text": PHONE}
    browse(client, 1, account={"name": "Alma", "handle": "@Alma@social.example"}, posts=[post])
    assert [account["key"] for account in client.call("home")["accounts"]] == [KEY]
    assert client.call("collected", account=KEY)["posts"] == 3


def test_many_photos_do_not_trip_the_limit_on_calls(client):
    photos = {f"posts/media/{number}.jpg": bytes(33_000) for number in range(CALLS_A_SECOND + 200)}
    state, _ = drop(client, make.zipped(make.facebook() | photos, zipfile.ZIP_STORED))
    assert state["preview"]["skipped"] == []


def test_bad_drops_are_refused_and_store_nothing(client):
    with pytest.raises(Refused, match="incomplete zip"):
        drop(client, make.zipped(make.x())[:-30])
    state, _ = drop(client, make.zipped(make.x()))
    with pytest.raises(Refused, match="not from that account"):
        client.call("import_confirm", job=state["job"], destination=KEY)
    client.call("import_cancel", job=state["job"])
    with pytest.raises(Refused, match="was stopped"):
        client.call("import_confirm", job=state["job"], destination={"site": "x", "id": "77"})
    assert client.call("home")["accounts"] == []


def test_an_assumed_lock_clears_nothing_serious_and_can_be_taken_back(companion, client, tmp_path):
    card = make.tweet("1", "My card number is 4111 1111 1111 1111")
    export = str(write_zip(tmp_path, make.x() | {"data/tweets.js": make.script("tweets", [card])}))
    key = {"site": "x", "id": "77"}

    def audience():
        with suppress(Refused):
            return client.call("post_report", account=key, post="1")["audience"].lower()
        return ""

    def level():
        return client.call("badges", account=key, posts=["1"])["badges"][0]["level"]

    companion.run("import", export, "--yes", "--audience", "followers")
    assert "assumed" in until(audience)
    until(lambda: level() != "pending")
    assert level() == "serious"
    companion.run("import", export, "--yes", "--audience", "public")
    until(lambda: "follow" not in audience(), 10)
