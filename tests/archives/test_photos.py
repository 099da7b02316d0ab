import pytest

from tests.archives import exports as make
from tests.archives.exports import LEEDS, LISBON, NOON, YORK, jpeg, read, write_zip
from whosees.archives.photos import town_at
from whosees.inference.mechanism import Presence
from whosees.inference.photos import Photos
from whosees.model.items import PHOTO_IN, Item

HOUR, DAY, WEEK = 3_600, 86_400, 604_800


def photos(archive):
    return [post for post in archive.posts if post.kind == "photo"]


@pytest.mark.parametrize(
    ("place", "town"),
    [
        (LEEDS, "Leeds, United Kingdom"),
        ((51.54, -0.10), "London, United Kingdom"),
        ((-33.87, 151.21), "Sydney, Australia"),
        ((30, -40), None),
    ],
)
def test_towns(place, town):
    assert town_at(*place) == town


def test_exif_places_are_for_the_site_s_eyes_only(tmp_path):
    pictures = {"a": jpeg(LISBON), "no fix": jpeg((0, 0)), "broken": jpeg(YORK)[:60], "empty": b""}
    files = {f"your_facebook_activity/posts/media/{name}.jpg": content for name, content in pictures.items()}
    archive = read(write_zip(tmp_path, make.facebook() | files))
    [photo] = photos(archive)
    assert (photo.text, photo.audience.scope) == (f"{PHOTO_IN}Lisbon, Portugal", "only_me")
    assert (photo.created_at.hour, archive.own_posts, archive.skipped) == (19, 3, [])


def test_a_private_mention_s_picture_is_not_read(tmp_path):
    toots = [
        make.toot(1, "Pier", attachment=[{"url": "/media_attachments/open.jpg"}]),
        make.toot(
            2, "Chat", to=["https://a.example/sam"], attachment=[{"url": "/media_attachments/shut.jpg"}]
        ),
    ]
    files = {"media_attachments/open.jpg": jpeg(LEEDS), "media_attachments/shut.jpg": jpeg(YORK)}
    archive = read(write_zip(tmp_path, make.mastodon(toots) | files))
    assert [photo.text for photo in photos(archive)] == [f"{PHOTO_IN}Leeds, United Kingdom"]


def test_repeated_places_suggest_home_and_work_but_a_holiday_does_not(tmp_path):
    taken = [(LEEDS, NOON + week * WEEK + 8 * HOUR) for week in range(4)]
    taken += [(YORK, NOON + week * WEEK) for week in range(5)]
    taken += [(LISBON, NOON + 9 * WEEK + day * DAY) for day in range(10)]
    media = [{"media": make.facebook_photo(number, *one)} for number, one in enumerate(taken)]
    archive = read(write_zip(tmp_path, make.facebook([make.facebook_post("Photos", NOON, *media)])))
    items = [Item.of_post(post.id, post) for post in photos(archive)]
    found = {(one.attribute, one.value.partition(",")[0]) for one in Photos().infer(Presence(items))}
    visited = {("visited_places", town) for town in ("Leeds", "York", "Lisbon")}
    assert found == {("home_location", "Leeds"), ("work_location", "York"), *visited}
