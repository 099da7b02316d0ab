"""Instagram's "Download your information" as JSON, in the layouts since 2020."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from whosees.archives.archive import FOLLOWERS, ONLY_ME, export_id
from whosees.archives.dates import from_epoch, read_date
from whosees.archives.layout import Part, SiteReader
from whosees.archives.meta import labelled, meta_rows, note_photo
from whosees.model.records import PUBLIC, UNKNOWN, Audience, FieldKind

_CLOSE = "Close friends"
_PRIVATE_FIELDS: dict[str, tuple[FieldKind, str]] = {
    "email": ("email", "Email"),
    "phone number": ("phone", "Phone"),
    "gender": ("gender", "Gender"),
    "date of birth": ("birthday", "Birthday"),
}
_RINGS: dict[str, dict[str, Any]] = {
    "followers": {"follows_me": True},
    "following": {"followed_by_me": True},
    "close_friends": {"on_list": _CLOSE},
}


class Instagram(SiteReader):
    site, label = "instagram", "Instagram"
    photo_folders = r"/media/(posts|stories|archived_posts)/|/(photos|stories)/\d{6}/"

    def __init__(self) -> None:
        super().__init__()
        self._audience = UNKNOWN
        self._rings_read: set[str] = set()

    def parts(self) -> Sequence[Part]:
        def part(names: str, read: Callable[[Any], object], mark: str | None, **options: Any) -> Part:
            rows = partial(meta_rows, before=options.pop("before")) if "before" in options else meta_rows
            # The export can hold Threads' files too, under the same names.
            return Part(
                f"(?<!threads/)(?:{names})",
                "json",
                lambda entry: self.archive.each(entry, rows(entry), read),
                mark,
                **options,
            )

        listed = r'"string_list_data"|"label_values"'
        whole = "(?!)"
        return (
            part("personal_information", self._profile, r'"profile_user"'),
            part("profile", self._profile, r'"(private_account|date_joined)"\s*:'),
            part("following", partial(self._person, "following"), r'"relationships_following"'),
            part("close_friends", partial(self._person, "close_friends"), r'"relationships_close_friends"'),
            part("followers", partial(self._person, "followers"), r'"string_list_data"', needs_name=True),
            part(
                "followers_and_following/followers",
                partial(self._person, "followers"),
                listed,
                needs_name=True,
            ),
            part("connections", self._connections, r'"(followers|following)"\s*:\s*\{', before=whole),
            part("post_comments|reels_comments", self._comment, r'"comments_\w+_comments"|"Media Owner"'),
            part("comments", self._old_comment, r'"media_comments"', before=r'"media_comments"\s*:\s*\['),
            part(
                "posts|reels|igtv_videos",
                self._post,
                r'\A[\s\[]*\{\s*"(media"\s*:\s*\[\s*\{\s*"uri|ig_reels_media)"',
            ),
            part("posts", self._post, r'"creation_timestamp"', needs_name=True),
            part("stories", self._expired, r'"ig_stories"'),
            part("archived_posts", self._expired, r'"ig_archived_post_media"'),
            part("media", self._old_media, r'"taken_at"\s*:', before=whole, needs_name=True),
            part("following_hashtags", self._hashtag, None),
        )

    def finish(self) -> None:
        """The lists are whole, so whoever is missing from one is not in it."""
        absent = {flag: False for ring in self._rings_read - {"close_friends"} for flag in _RINGS[ring]}
        for id, person in self.archive.people.items():
            unset = {flag: False for flag in absent if getattr(person, flag) is None}
            self.archive.people[id] = person.model_copy(update=unset)

    def _profile(self, record: dict[str, Any]) -> None:
        values = _values(record) or {key.replace("_", " "): value for key, value in record.items()}
        handle = values["username"]
        self.archive.identify(name=values.get("name") or "", handle=f"@{handle}", url=_page(handle))
        if (private := str(values.get("private account")).lower()) in ("true", "false"):
            self.archive.describe(locked=private == "true")
            self._audience = FOLLOWERS if private == "true" else PUBLIC
        self.archive.add_field("bio", "Bio", values.get("bio") or values.get("biography"), PUBLIC)
        self.archive.add_field("website", "Website", values.get("website"), PUBLIC)
        for key, (kind, label) in _PRIVATE_FIELDS.items():
            self.archive.add_field(kind, label, values.get(key), ONLY_ME)

    def _person(self, ring: str, record: dict[str, Any]) -> None:
        row = (record.get("string_list_data") or [{}])[0]
        values = labelled(record)
        address = row.get("href") or values.get("url") or ""
        handle = row.get("value") or record.get("title") or values.get("username")
        self._meet(
            ring, handle or address.rstrip("/").rpartition("/")[2] or record["string_list_data"][0]["value"]
        )

    def _connections(self, record: dict[str, Any]) -> None:
        for ring in _RINGS:
            for handle in record.get(ring, ()):
                self._meet(ring, handle)

    def _meet(self, ring: str, handle: str) -> None:
        self._rings_read.add(ring)
        self.archive.add_person(
            export_id(f"@{handle}"), handle, handle=f"@{handle}", url=_page(handle), **_RINGS[ring]
        )

    def _post(self, record: dict[str, Any], audience: Audience | None = None) -> None:
        """The caption is on the post when it has several pictures, and else on the picture."""
        media = record.get("media") or ([record] if "uri" in record else [])
        media += [one for row in record.get("label_values", ()) for one in row.get("media", ())]
        captions = (
            record.get("title"),
            labelled(record).get("caption"),
            *(one.get("title") for one in media),
        )
        time = (
            record.get("creation_timestamp")
            or record.get("timestamp")
            or (media or [record])[0]["creation_timestamp"]
        )
        self.archive.add_post(
            created_at=from_epoch(time),
            text=next(filter(None, captions), ""),
            pictures=len(media),
            audience=audience or self._audience,
        )
        for one in media:
            note_photo(self.archive, one)

    def _expired(self, record: dict[str, Any]) -> None:
        """An archived post is hidden. A story is gone after a day, unless it was kept as a highlight."""
        if "media" in record:
            self._post(record, ONLY_ME)
        elif record.get("title"):
            self._post(record)
        else:
            note_photo(self.archive, record)

    def _comment(self, record: dict[str, Any]) -> None:
        if rows := record.get("string_list_data"):
            text, time = rows[0]["value"], rows[0]["timestamp"]
        else:
            # Labels are in the account's language, but the comment always comes first.
            values = _values(record)
            times = (value for value in values.values() if isinstance(value, int))
            text = values.get("comment", next((one for one in values.values() if isinstance(one, str)), ""))
            time = record.get("timestamp") or next(times, None)
        self.archive.add_post(kind="comment", created_at=from_epoch(time), text=text)

    def _old_comment(self, row: list[str]) -> None:
        self.archive.add_post(kind="comment", created_at=read_date(row[0]), text=row[1])

    def _old_media(self, record: dict[str, Any]) -> None:
        """Its "direct" list is of chats, and is left alone."""
        for one in (*record.get("photos", ()), *record.get("videos", ())):
            time = read_date(one["taken_at"])
            self.archive.add_post(
                created_at=time,
                text=one.get("caption", ""),
                place=one.get("location"),
                pictures=1,
                audience=self._audience,
            )
            self.archive.add_photo(one.get("path", ""), time)

    def _hashtag(self, record: dict[str, Any]) -> None:
        row = record["string_list_data"][0]
        self.archive.add_like(f"#{row['value']}", row.get("href"), "hashtag")


def _values(record: dict[str, Any]) -> dict[str, Any]:
    cells = record.get("string_map_data", {}).items()
    return {key.lower(): cell.get("value") or cell.get("timestamp") or "" for key, cell in cells} or labelled(
        record
    )


def _page(handle: str) -> str:
    return f"https://www.instagram.com/{'_'.join(handle.split())}/"
