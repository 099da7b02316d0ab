import io
import json
import tarfile
import zipfile
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.archives import exports as make
from tests.archives.exports import NOON, PHONE, read, texts, write, write_zip, zipped
from whosees.archives import limits
from whosees.archives.files import Entry, on_disk
from whosees.archives.reading import read_export
from whosees.model.errors import BadInput

CHATS = {
    "your_facebook_activity/messages/inbox/sam_1/message_1.json": "{}",
    "your_facebook_activity/messages/inbox/sam_1/files/comments.json": make.meta({"comments_v2": []}),
    "your_facebook_activity/messages/inbox/sam_1/files/more.zip": zipped(make.reddit()),
    "your_instagram_activity/messages/inbox/sam_1/photos/posts/1.jpg": make.jpeg(make.YORK),
    "data/direct-messages.js": make.script("direct_messages", []),
    "data/direct_messages_media/1.jpg": make.jpeg(make.YORK),
    "messages.csv": "Date,Link,Message\n",
    "messages_archive.csv": "id,permalink,date,subreddit,body\n",
    "chat_history.csv": "id\n",
    "chat.jsonl": "{}",
}


def contents(archive):
    return archive.site, archive.account, archive.posts, archive.people, archive.fields, archive.skipped


def in_memory(content, name="export"):
    return read_export([Entry(name, len(content), lambda: io.BytesIO(content), chosen=True)])


@pytest.mark.parametrize("site", make.ALL)
def test_any_packing_reads_the_same(tmp_path, site):
    files = make.ALL[site]()
    expected = contents(read(write(tmp_path / "messages", files)))
    assert expected[0] == site
    buried = {f"old/my stuff/{name}": content for name, content in files.items()}
    clutter = {f"__MACOSX/._{name}": b"\0\5" for name in files}
    for packed in (
        zipped(buried | clutter),
        zipped({"inner.zip": zipped(files)}),
        zipped({"a/inner.zip": zipped({"deeper.zip": zipped(files)})}, zipfile.ZIP_STORED),
        zipped({name.replace("/", "\\"): content for name, content in files.items()}),
    ):
        assert contents(in_memory(packed, "holiday.bin")) == expected


def test_parts_are_read_together(tmp_path):
    files = list(make.facebook().items())
    parts = [write_zip(tmp_path, dict(files[start::2]), f"part {start}.zip") for start in (0, 1)]
    whole = contents(in_memory(zipped(dict(files))))
    assert contents(read(*parts)) == contents(read(tmp_path)) == whole


def test_mastodon_s_older_tar(tmp_path):
    folder = write(tmp_path / "files", make.mastodon())
    with tarfile.open(tmp_path / "archive.tar.gz", "w:gz") as tar:
        tar.add(folder, "")
    assert contents(read(tmp_path / "archive.tar.gz")) == contents(read(folder))


@pytest.mark.parametrize(
    ("site", "name"),
    [
        ("facebook", f"{make.POSTS}.json"),
        ("instagram", "your_instagram_activity/media/posts_1.json"),
        ("x", "data/tweets.js"),
        ("mastodon", "outbox.json"),
        ("bluesky", "repo.car"),
        ("reddit", "comments.csv"),
        ("linkedin", "Comments.csv"),
    ],
)
def test_one_renamed_file_is_known_by_its_content(tmp_path, site, name):
    archive = read(write(tmp_path, {"download": make.ALL[site]()[name]}) / "download")
    assert (archive.site, archive.own_posts > 0) == (site, True)


@pytest.mark.parametrize("site", [*make.ALL, None])
def test_chats_are_never_opened(tmp_path, monkeypatch, site):
    opened = []
    real_open = zipfile.ZipFile.open

    def watched(entry):
        return replace(entry, open=lambda: opened.append(entry.path) or entry.open())

    files = CHATS | (make.ALL[site]() if site else {"notes.json": "{}"})
    folder, packed = write(tmp_path / "export", files), write_zip(tmp_path, files)
    monkeypatch.setattr(
        zipfile.ZipFile,
        "open",
        lambda self, member: opened.append(member.filename) or real_open(self, member),
    )
    for path in (folder, packed):
        opened.clear()
        try:
            assert read_export(map(watched, on_disk([path]))).site == site
        except BadInput:
            assert site is None
        assert opened
        assert [name for name in opened if name.endswith(tuple(CHATS))] == []


def test_links_in_a_folder_are_not_followed(tmp_path):
    folder = write(tmp_path / "export", {"posts.csv": make.reddit()["posts.csv"]})
    (folder / "comments.csv").symlink_to(write(tmp_path / "elsewhere", make.reddit()) / "comments.csv")
    assert read(folder).own_posts == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"Dear diary", "not a data export"),
        (zipped({"posts.csv": "name,age\n"}), "posts.csv is damaged, or lacks"),
        (zipped(make.x())[:-40], "damaged or incomplete zip"),
        (zipped({"part.zip": zipped(make.x())[:-40]}), "part.zip: it is a damaged or incomplete zip"),
        (zipped(make.x(), zipfile.ZIP_BZIP2), "Unpack it yourself"),
        (make.bluesky()["repo.car"][:100], "cut short"),
        (zipped(make.x() | make.reddit()), "X and Reddit"),
        (
            zipped(make.x() | {"b/account.js": make.x()["data/account.js"].replace("77", "78")}),
            "two different",
        ),
        (make.reddit()["comments.csv"].encode("utf-16"), "not UTF-8"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped(make.x())})})}), "nested"),
        (zipped({"tweets.js": make.script("tweets", []) + " " * 30_000_000}), "500 times its size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_export_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        in_memory(content)


@pytest.mark.parametrize(
    ("limit", "cause"), [("FILES", "files"), ("EXPANDED_BYTES", "unpacked"), ("RECORDS", "many")]
)
def test_limits(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(BadInput, match=cause):
        in_memory(zipped(make.facebook()))


def test_a_missing_file(tmp_path):
    with pytest.raises(BadInput, match="No such file"):
        read(tmp_path / "nothing.zip")


@pytest.mark.parametrize("indent", [2, None])
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (('"Two"', '"Tw"o"'), "it is damaged"),
        (('"Two"', "[" * 100_000), "it is damaged"),
        (('"Two"', "7"), "not laid out as expected"),
        ((str(NOON - 1), '"soon"'), "date cannot be read"),
        (('"Two"', f'"{"a" * 100_001}"'), "longer than 100,000"),
    ],
    ids=["syntax", "depth", "type", "date", "length"],
)
def test_a_damaged_record_is_named_and_the_rest_is_read(indent, damage, reason):
    posts = [make.facebook_post(text, NOON - age) for age, text in enumerate(("One", "Two", "Three"))]
    archive = in_memory(zipped({f"{make.POSTS}.json": json.dumps(posts, indent=indent).replace(*damage)}))
    [skipped] = archive.skipped
    assert texts(archive) == ["One", "Three"]
    assert (skipped.file, skipped.record) == (f"export/{make.POSTS}.json", "record 2")
    assert reason in skipped.reason


def test_records_are_read_across_refills(monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 300)
    posts = [make.facebook_post(f"Post {number}", NOON - number) for number in range(50)]
    archive = in_memory(make.meta(posts).encode())
    assert (texts(archive), archive.skipped) == ([f"Post {number}" for number in range(50)], [])


def test_a_file_cut_short_keeps_what_came_before():
    archive = in_memory(
        make.script("tweets", [make.tweet("1", "One"), make.tweet("2", "Two")])[:-30].encode()
    )
    assert texts(archive) == ["One"]
    assert "cut short" in archive.skipped[0].reason


def test_a_damaged_record_in_a_page():
    day = "May 01, 2024 2:00:00 pm"
    records = (
        make.page_post("One", day),
        make.page_post("Two", day).replace("</section>", ""),
        make.page_post("Three", day),
    )
    archive = in_memory(zipped({f"{make.POSTS}.html": make.page(*records, make.page_post("Four", "never"))}))
    assert texts(archive) == ["One", "Three"]
    assert [one.record for one in archive.skipped] == ["record 2", "record 4"]


def test_a_damaged_file_in_a_zip_is_named():
    packed = zipped(make.reddit(), zipfile.ZIP_STORED).replace(PHONE.encode(), PHONE.upper().encode())
    archive = in_memory(packed)
    assert (archive.own_posts, [one.file for one in archive.skipped]) == (1, ["export/comments.csv"])


@settings(max_examples=300, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(st.sampled_from([*make.ALL.values(), make.facebook_pages]), st.booleans(), st.data())
def test_no_damage_makes_a_reader_crash(build, inside, data):
    def damaged(content):
        content = content.encode() if isinstance(content, str) else content
        start = data.draw(st.integers(0, len(content)))
        junk = data.draw(
            st.sampled_from([b"", b"null", b'"', b"[]", b"{}", b"\xff", b"9" * 30, b",", b"\0", b"\n"])
        )
        return content[:start] + junk + content[start + data.draw(st.sampled_from([len(junk), 0, 20])) :]

    files = build()
    name = data.draw(st.sampled_from(list(files)))
    try:
        archive = in_memory(
            zipped(files | {name: damaged(files[name])}) if inside else damaged(zipped(files))
        )
    except BadInput as error:
        assert "\n" not in str(error)
    else:
        assert all(post.model_dump_json() for post in archive.posts)
