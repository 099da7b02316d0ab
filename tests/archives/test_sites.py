import json
from datetime import UTC, datetime

import pytest

from tests.archives import exports as make
from tests.archives.exports import NOON, PHONE, fields, meta, read, texts, write
from whosees.model.errors import BadInput


@pytest.fixture
def of(tmp_path):
    def read_whole(files):
        archive = read(write(tmp_path / "export", files))
        assert archive.skipped == []
        return archive

    return read_whole


def test_facebook(of):
    archive = of(make.facebook())
    assert (archive.account.name, archive.account.handle) == ("Alma Ré", "alma.re")
    assert [(post.kind, post.text) for post in archive.posts] == [
        ("post", "Café day 🦊"),
        ("comment", "Well done"),
        ("post", PHONE),
    ]
    assert {post.audience.scope for post in archive.posts} == {"unknown"}
    assert archive.posts[0].place == "Corn Exchange"
    assert [archive.people[id].name for id in archive.posts[0].people] == ["Zoë Park"]
    assert [(one.name, one.fields) for one in archive.people.values()] == [
        ("Sam Lee", None),
        ("Sam Lee", None),
        ("Zoë Park", {"list": ("Family",)}),
    ]
    assert {text for _, text, _ in fields(archive)} == {"Leeds", "1990-03-07", "Nurse at City Clinic"}
    assert [like.name for like in archive.likes.values()] == ["Bell Ringers"]


def test_facebook_of_2018(of):
    profile = {"name": "Alma", "profile_uri": "https://www.facebook.com/profile.php?id=42"}
    archive = of(
        {
            "posts/your_posts.json": meta({"status_updates": [make.facebook_post("Señor")]}),
            "friends/friends.json": meta({"friends": [{"name": "Sam", "timestamp": NOON}]}),
            "likes_and_reactions/pages.json": meta({"page_likes": [{"name": "Tea"}]}),
            "profile_information/profile_information.json": meta({"profile": profile}),
        }
    )
    assert (texts(archive), archive.account_id, len(archive.people), len(archive.likes)) == (
        ["Señor"],
        "42",
        1,
        1,
    )


def test_facebook_check_ins_captions_and_groups_are_each_kept_once(of):
    def visit(time, name):
        return {"label_values": [{"label": "Zeit", "timestamp_value": time}, {"label": "Ort", "value": name}]}

    def photo(name, caption):
        return {"uri": f"media/{name}.jpg", "creation_timestamp": NOON - 5, "description": caption}

    post = make.facebook_post("Lunch", NOON, {"place": {"name": "Cafe"}}, {"media": photo("a", "Lunch")})
    archive = of(
        {
            f"{make.POSTS}.json": meta(post),
            "posts/places_you_have_been_tagged_in.json": meta([visit(NOON, "Cafe"), visit(NOON - 9, "Gym")]),
            "posts/album/0.json": meta(
                {"name": "Trips", "photos": [photo("a", "Lunch"), photo("b", "Pier")]}
            ),
            "groups/group_posts_and_comments.json": meta(
                {"group_posts_v2": [make.facebook_post("Hi", NOON - 20)]}
            ),
        }
    )
    assert [(post.kind, post.text, post.alt_texts, post.place) for post in archive.posts] == [
        ("post", "Lunch", (), "Cafe"),
        ("post", "Pier", (), None),
        ("post", "", (), "Gym"),
        ("comment", "Hi", (), None),
    ]


def test_facebook_pages_say_the_same_as_its_json(tmp_path):
    as_json, as_html = (
        read(write(tmp_path / "a", make.facebook())),
        read(write(tmp_path / "b", make.facebook_pages())),
    )
    assert as_html.skipped == []
    assert [(one.kind, one.created_at, one.text) for one in as_html.posts] == [
        (one.kind, one.created_at, one.text) for one in as_json.posts
    ]
    assert list(as_html.people) == list(as_json.people)
    assert (as_html.account.handle, fields(as_html)) == ("alma.re", {("home", "Leeds", "unknown")})


def test_facebook_pages_of_2020_keep_only_the_users_words(of):
    body = (
        '<div class="_2pin"><div><div><div><div>Doctors on strike https://news.example/a'
        "</div></div></div></div></div>"
        '<div class="_2pin"><div>Tea &amp; cake<br> see https://tea.example</div></div>'
        '<div class="_2pin"><div><img src="photos/1.jpg"><div>Mobile uploads</div></div></div>'
        '<div class="_2pin"><div>Place: Corn Exchange (53.79, -1.54)</div></div>'
    )
    record = f'<div class="pam _2lej"><div class="_2let">{body}</div>'
    record += '<div class="_2lem">4 Jul 2020, 13:23</div></div>'
    [post] = of({"posts/your_posts_1.html": make.page(record)}).posts
    assert (post.text, post.place, post.pictures) == (
        "Tea & cake\nsee https://tea.example",
        "Corn Exchange",
        1,
    )
    assert (post.links, post.created_at) == (
        ("https://news.example/a",),
        datetime(2020, 7, 4, 13, 23, tzinfo=UTC),
    )


def test_facebook_records_inside_a_wrapper(of):
    records = make.page_post("One", "May 02, 2024 1:00:00 pm") + make.page_post(
        "Two", "May 01, 2024 1:00:00 pm"
    )
    wrapped = make.page(f'<section class="_a6-g">{records}</section>')
    assert texts(of({f"{make.POSTS}.html": wrapped})) == ["One", "Two"]


def test_instagram(of):
    archive = of(make.instagram())
    assert [(post.text, post.pictures, post.audience.scope) for post in archive.posts] == [
        ("Café day 🦊", 1, "followers"),
        (PHONE, 2, "followers"),
        ("Lovely", 0, "unknown"),
    ]
    assert archive.account.locked
    assert fields(archive) == {("email", "alma@example.com", "only_me")}
    assert {
        one.name: (one.follows_me, one.followed_by_me, one.fields) for one in archive.people.values()
    } == {
        "sam": (True, False, None),
        "zoe": (True, True, {"list": ("Close friends",)}),
        "kim": (False, True, None),
    }


@pytest.mark.parametrize(
    "row",
    [
        {"title": "sam", "string_list_data": [{"href": "https://www.instagram.com/_u/sam"}]},
        {"title": "", "string_list_data": [{"href": "https://www.instagram.com/_u/sam"}]},
        {"label_values": [{"label": "Username", "value": "sam"}]},
    ],
)
def test_instagram_s_later_lists(of, row):
    archive = of({"following.json": meta({"relationships_following": [row]})})
    assert [one.handle for one in archive.people.values()] == ["@sam"]


def test_instagram_of_2020(of):
    time = "2020-05-01T12:00:00+00:00"
    media = {
        "photos": [{"caption": "Pier", "taken_at": time}],
        "direct": [{"caption": "Chat", "taken_at": time}],
    }
    archive = of(
        {
            "profile.json": json.dumps({"username": "alma", "private_account": False, "biography": "Baker"}),
            "connections.json": json.dumps({"followers": {"sam": time}, "close_friends": {"sam": time}}),
            "media.json": json.dumps(media),
            "comments.json": json.dumps({"media_comments": [[time, "Lovely", "sam"]]}),
        }
    )
    assert {(post.text, post.audience.scope) for post in archive.posts} == {
        ("Pier", "public"),
        ("Lovely", "unknown"),
    }
    assert [one.fields for one in archive.people.values()] == [{"list": ("Close friends",)}]


def test_instagram_s_pages_are_refused_with_the_remedy(of):
    with pytest.raises(BadInput, match="again as JSON"):
        of({"your_instagram_activity/content/posts_1.html": make.page()})


def test_x(of):
    archive = of(make.x())
    assert archive.account_id == "77"
    assert [(post.id, post.text) for post in archive.posts] == [
        ("3", f"A long story, told at last. {PHONE}"),
        ("1", "Tea & cake https://example.org/tea"),
    ]
    assert {id: one.follows_me for id, one in archive.people.items()} == {"5": True, "6": None}
    assert archive.lacks_audiences


def test_a_protected_account_on_x(of):
    switches = [("2024-02-01T00:00:00Z", "Protect"), ("2024-01-01T00:00:00Z", "Unprotect")]
    rows = [{"protectedHistory": {"protectedAt": time, "action": action}} for time, action in switches]
    archive = of(make.x() | {"data/protected-history.js": make.script("protected_history", rows)})
    assert (archive.account.locked, {post.audience.scope for post in archive.posts}) == (True, {"followers"})


def test_x_s_oldest_layout_and_half_an_emoji(of):
    assert texts(of({"tweet.js": make.script("tweet", [make.tweet("1", "Cut \ud83e")["tweet"]])})) == [
        "Cut ?"
    ]


def test_mastodon(of):
    archive = of(make.mastodon())
    assert archive.account.handle == "@alma@social.example"
    assert [(post.id, post.text, post.audience.scope) for post in archive.posts] == [
        ("3", "For followers", "followers"),
        ("2", "Unlisted\ntwo lines", "public"),
        ("1", PHONE, "public"),
    ]
    assert [archive.people[id].name for id in archive.posts[0].audience.allow] == ["sam"]
    assert [one.fields for one in archive.people.values()] == [None, {"list": ("Family",)}]


def test_bluesky(of):
    archive = of(make.bluesky())
    assert (archive.account_id, archive.account.name, list(archive.people)) == (
        make.DID,
        "Alma Ré",
        ["did:plc:sam"],
    )
    assert [(post.id, post.text) for post in archive.posts] == [
        (f"at://{make.DID}/app.bsky.feed.post/3a", PHONE)
    ]


def test_reddit(of):
    archive = of(make.reddit())
    assert archive.account.handle == "u/alma"
    assert [(post.id, post.text) for post in archive.posts] == [
        ("t3_ab1", 'Tea\n\nOne line,\nand "another"'),
        ("t1_cd2", PHONE),
        ("t1_cd3", "Café"),
    ]


def test_linkedin_s_comments_after_a_spreadsheet(of):
    saved = 'Date,Link,Message\n2024-04-20 12:00:00,,"A \\""fine\\"" idea, Sam"\n'
    assert texts(of({"Comments.csv": saved})) == ['A \\"fine\\" idea, Sam']


def test_only_mojibake_is_repaired(of):
    posts = [make.facebook_post("CafÃ©\xa0déjà vu ✓")]
    assert texts(of({f"{make.POSTS}.json": json.dumps(posts)})) == ["Café\xa0déjà vu ✓"]


def test_linkedin(of):
    archive = of(make.linkedin())
    assert texts(archive) == [f"New job\n\n{PHONE}", 'A "fine" idea, Sam']
    assert [(one.name, one.fields) for one in archive.people.values()] == [("Sam Lee", {"work": ("Acme",)})]
    assert fields(archive) == {("bio", "Baker", "public"), ("home", "Leeds", "public")}


@pytest.mark.parametrize(
    ("sample", "site", "posts", "people"),
    [
        ("bluesky/repo.car", "bluesky", 5, 13),
        ("instagram/copyleft/archive_2025", "instagram", 4, 3),
        ("x/archive_2019", "x", 0, 4),
        ("linkedin/copyleft/Connections_2022.csv", "linkedin", 0, None),
    ],
)
def test_captured_samples(shared, sample, site, posts, people):
    path = shared / "sites" / sample
    archive = read(path)
    people = people or len(path.read_text(encoding="utf-8").splitlines()) - 4
    assert (archive.site, archive.own_posts, len(archive.people), archive.skipped) == (
        site,
        posts,
        people,
        [],
    )


@pytest.mark.parametrize("sample", ["archive_shapes_a_2025.json", "archive_shapes_b_2025.json"])
def test_captured_shapes_of_facebook_exports(shared, of, sample):
    numbers = iter(range(NOON, NOON + 10_000))

    def filled(shape, key=""):
        if isinstance(shape, dict):
            return {name: filled(inner, name) for name, inner in shape.items()}
        if isinstance(shape, list):
            return [filled(inner) for inner in shape if inner != "array"]
        small = {"year": 1990, "month": 3, "day": 7, "latitude": 53.8, "longitude": -1.5}
        return {"number": small.get(key, next(numbers)), "boolean": True}.get(shape, f"{key} {next(numbers)}")

    shapes = json.loads((shared / "sites/facebook/copyleft" / sample).read_text(encoding="utf-8"))
    archive = of({path: meta(filled(shape)) for path, shape in shapes.items()})
    assert {post.kind for post in archive.posts} == {"post", "comment"}
    assert (len(archive.people), len(archive.likes)) == (1, 1)
    assert {"birthday", "home", "phone"} <= {field.kind for field in archive.fields}
