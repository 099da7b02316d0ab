"""Facebook's "Download your information", as JSON or HTML, in the layouts since 2018."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from whosees.archives import facebook_pages as pages
from whosees.archives.archive import Damaged, export_id
from whosees.archives.dates import from_epoch
from whosees.archives.files import Entry
from whosees.archives.layout import Part, SiteReader
from whosees.archives.meta import labelled, meta_rows, note_photo
from whosees.model.records import FieldKind

_POSTS = r"your_posts|your_posts__check_ins__photos_and_videos"
_ELSEWHERE = r"group_posts_and_comments|your_posts_in_groups|your_posts_and_comments_in_groups"
_COMMENTS = r"comments|your_comments_in_groups"
_FRIENDS = r"your_friends|friends"
_LIKES = r"pages_you.{1,3}ve_liked|pages_you_have_liked|likes_and_reactions/pages|pages_liked"
_CHECK_INS = r"check-ins|your_check-ins|places_you.{1,6}ve_been_tagged_in"
_PAGE = r"<(!doctype html|html|div|section)"
_PROFILE_ID = re.compile(r"facebook\.com/(?:profile\.php\?id=(\d+)|(\d+)/?$|([\w.]+)/?$)")
_NAMED_FIELDS: dict[str, tuple[FieldKind, str]] = {
    "current_city": ("home", "Current city"),
    "hometown": ("hometown", "Hometown"),
    "religious_view": ("religion", "Religious views"),
    "political_view": ("politics", "Political views"),
    "intro_bio": ("bio", "Bio"),
    "about_me": ("bio", "About you"),
}


class Facebook(SiteReader):
    """Its HTML is turned into the records of its JSON, so that both are read by the same code."""

    site, label = "facebook", "Facebook"
    photo_folders = r"/(posts|photos_and_videos)/"

    def __init__(self) -> None:
        super().__init__()
        self._named: dict[str, list[str]] = defaultdict(list)
        self._checked_in: set[datetime] = set()
        self._zone = UTC

    def parts(self) -> Sequence[Part]:
        def json(names: str, read: Callable[[Any], object], mark: str | None = None) -> Part:
            return Part(names, "json", lambda entry: self.archive.each(entry, meta_rows(entry), read), mark)

        def html(names: str, read: Callable[[Any], object], shape: pages.Shape, mark: str | None) -> Part:
            def read_page(entry: Entry) -> None:
                self.archive.each(entry, pages.page_rows(entry), lambda row: read(shape(row, self._zone)))

            return Part(names, "html", read_page, mark, needs_name=True)

        elsewhere = partial(self._post, kind="comment")
        # Instagram's pages share some names, but never stand in these folders.
        own_page = r"(?:comments(?:_and_reactions)?|friends(?:_and_followers)?)/(?:comments|friends)"
        return (
            Part("start_here|index", "html", self._take_zone),
            json("profile_information", self._profile, r'"profile(_v2)?"\s*:\s*\{\s*"name"'),
            Part("profile_information/profile_information", "html", self._profile_page, _PAGE, True),
            Part(_FRIENDS, "json", self._friends, r'\A\s*\{\s*"friends(_v2)?"\s*:\s*\['),
            Part(f"your_friends|{own_page}(?<=friends)", "html", self._friends, _PAGE, True),
            json("your_post_audiences|friend_lists|your_friend_lists", self._list),
            Part("your_post_audiences|friend_lists", "html", self._list_page),
            json(_COMMENTS, self._comment, r'"(group_)?comments_v2"|"comment"\s*:\s*\{'),
            json(_POSTS, self._post, r'"(post|update_timestamp)"\s*:|"attachments"\s*:\s*\[\s*\{\s*"data"'),
            html(_POSTS, self._post, pages.post, _PAGE),
            html(f"your_comments_in_groups|{own_page}(?<=comments)", elsewhere, pages.post, _PAGE),
            json(_ELSEWHERE, self._group_post),
            html(_ELSEWHERE, elsewhere, pages.post, None),
            json("posts_on_other_pages_and_profiles", self._post_on_a_page),
            json(_CHECK_INS, self._check_in),
            html(_CHECK_INS, self._check_in, pages.labelled_record, None),
            json("your_uncategorized_photos|your_photos|your_videos", self._photo),
            Part(r"album/\d+", "json", self._album),
            json(_LIKES, self._like, r'"page_likes(_v2)?"'),
            html(_LIKES, self._like, pages.named, _PAGE),
        )

    def _take_zone(self, entry: Entry) -> None:
        self._zone = pages.zone_of(entry) or self._zone

    def _profile_page(self, entry: Entry) -> None:
        self.archive.each(entry, [("the profile", entry)], lambda page: self._profile(pages.profile(page)))

    def _profile(self, record: dict[str, Any]) -> None:
        profile, add = record.get("profile_v2") or record["profile"], self.archive.add_field
        address = _PROFILE_ID.search(profile.get("profile_uri") or "")
        self.archive.identify(
            id=address and (address[1] or address[2]),
            name=_name(profile.get("name"), "full_name"),
            handle=profile.get("username") or (address and address[3]) or "",
            url=profile.get("profile_uri"),
        )
        for key, (kind, label) in _NAMED_FIELDS.items():
            add(kind, label, _name(profile.get(key)))
        add("birthday", "Birthday", _birthday(profile.get("birthday")))
        add("gender", "Gender", _name(profile.get("gender"), "gender_option").capitalize())
        add("relationship", "Relationship", _name(profile.get("relationship"), "status"))
        add("address", "Address", _name(profile.get("address"), "street"))
        for email in (profile.get("emails") or {}).get("emails", ()):
            add("email", "Email", email)
        for phone in profile.get("phone_numbers", ()):
            add("phone", "Phone", _name(phone, "phone_number"))
        for site in profile.get("websites", ()):
            add("website", "Website", _name(site, "address"))
        for school in profile.get("education_experiences", ()):
            add("education", "Education", _name(school))
        for job in profile.get("work_experiences", ()):
            role = " at ".join(filter(None, (job.get("title"), job.get("employer"))))
            add("work", "Work", f"Formerly {role}" if job.get("end_timestamp") and role else role)

    def _friends(self, entry: Entry) -> None:
        """A friend is a name and the day the friendship began. Namesakes stay apart even on one day."""
        seen: Counter[str] = Counter()

        def add(record: Any) -> None:
            if isinstance(record, str):
                record = pages.named(record, self._zone)
            name, since = record["name"].strip(), record.get("timestamp")
            key = f"{name} {from_epoch(since).date() if since else ''}"
            seen[key] += 1
            id = export_id(f"{key} {seen[key]}")
            if id not in self.archive.people:
                self.archive.add_person(id, name, follows_me=True, followed_by_me=True)
                self._named[name].append(id)

        is_page = entry.name.lower().endswith(".html")
        self.archive.each(entry, pages.page_rows(entry) if is_page else meta_rows(entry), add)

    def _friends_called(self, names: Iterable[Any]) -> tuple[str, ...]:
        """A name that two friends share could be either, so it is left out."""
        found = (self._named.get(_name(name), ()) for name in names)
        return tuple(ids[0] for ids in found if len(ids) == 1)

    def _list_page(self, entry: Entry) -> None:
        self.archive.each(entry, pages.page_rows(entry), lambda row: self._list(pages.friend_list(row)))

    def _list(self, record: dict[str, Any]) -> None:
        rows = record.get("label_values", ())
        title = record.get("name") or labelled(record).get("name") or rows[0]["value"]
        groups = (row for row in rows if not re.search("exclu|remov|except", row.get("title", ""), re.I))
        inner = (cell for row in groups for member in row.get("dict", ()) for cell in member.get("dict", ()))
        members = record.get("members") or record.get("friends") or [cell.get("value") for cell in inner]
        for id in self._friends_called(members):
            self.archive.add_person(id, on_list=title)

    def _post(self, record: dict[str, Any], kind: str = "post") -> None:
        texts = [row["post"] for row in record.get("data", ()) if "post" in row]
        self._add(record, texts, from_epoch(record["timestamp"]), kind)

    def _comment(self, record: dict[str, Any]) -> None:
        comments = [row["comment"] for row in record.get("data", ()) if "comment" in row]
        time = from_epoch(record.get("timestamp") or (comments[0] if comments else record)["timestamp"])
        self._add(record, [comment.get("comment", "") for comment in comments], time, "comment")

    def _group_post(self, record: dict[str, Any]) -> None:
        """The group decides who sees it, as a post's author does for a comment."""
        older = record.get("group_posts", {})
        for each in older.get("activity_log_data", ()) if older else [record]:
            if any("comment" in row for row in each.get("data", ())):
                self._comment(each)
            else:
                self._post(each, "comment")

    def _add(self, record: dict[str, Any], texts: list[str], time: datetime, kind: str) -> None:
        attached = [row for attachment in record.get("attachments", ()) for row in attachment.get("data", ())]
        media, places, links, events = (
            [row[key] for row in attached if key in row]
            for key in ("media", "place", "external_context", "life_event")
        )
        texts += [one.get("description", "") for one in media]
        texts += [event.get(key, "") for event in events for key in ("title", "description")]
        place = _name(places[0]) if places else None
        self.archive.add_post(
            kind=kind,
            created_at=time,
            rough_time="page" in record,
            url=record.get("page"),
            # A picture's caption usually repeats the post. If not, it is kept apart from the text.
            text=texts[0] if texts else "",
            alt_texts=tuple(text for text in dict.fromkeys(texts) if text and text != texts[0]),
            place=place or None,
            pictures=len(media),
            links=[link.get("url") for link in links],
            people=self._friends_called(record.get("tags", ())),
        )
        if place:
            self._checked_in.add(time)
        for one in media:
            note_photo(self.archive, {"creation_timestamp": time.timestamp(), **one})

    def _post_on_a_page(self, record: dict[str, Any]) -> None:
        """Labels are in the account's language, but the message always comes first."""
        text = labelled(record).get("message") or record["label_values"][0].get("value")
        if text:
            self._add({}, [text], from_epoch(record["timestamp"]), "comment")

    def _check_in(self, record: dict[str, Any]) -> None:
        if "label_values" not in record:
            time = from_epoch(record["timestamp"])
            if time not in self._checked_in:
                self._post({"attachments": [{"data": [{"place": record}]}], **record})
            return
        values = labelled(record)
        times = (value for value in values.values() if isinstance(value, int | float))
        time = from_epoch(record.get("timestamp") or next(times, None))
        message = values.pop("message", "")
        names = (
            value for value in values.values() if isinstance(value, str) and value and "://" not in value
        )
        place = values.get("place name") or values.get("location") or next(names, None)
        if not place:
            raise Damaged("it names no place")
        if time not in self._checked_in:
            whole = {"attachments": [{"data": [{"place": place}]}], **record}
            self._add(whole, [message], time, "post")

    def _album(self, entry: Entry) -> None:
        self.archive.each(entry, meta_rows(entry, r'"photos"\s*:\s*\['), self._photo)

    def _photo(self, media: dict[str, Any]) -> None:
        """One that is in no post still has a caption that others can read."""
        if media.get("description") and media.get("uri", "").rpartition("/")[2] not in self.archive.photos:
            self._post(
                {"timestamp": media["creation_timestamp"], "attachments": [{"data": [{"media": media}]}]}
            )
        note_photo(self.archive, media)

    def _like(self, record: dict[str, Any]) -> None:
        record = labelled(record) or record
        self.archive.add_like(record["name"], record.get("url"))


def _name(value: Any, key: str = "name") -> str:
    """Older exports have a plain string where newer ones have an object."""
    found = value.get(key) if isinstance(value, dict) else value
    return found.strip() if isinstance(found, str) else ""


def _birthday(value: Any) -> str:
    if not isinstance(value, dict):
        return _name(value)
    if not (value.get("month") and value.get("day")):
        return ""
    day = datetime(int(value.get("year") or 2000), int(value["month"]), int(value["day"]), tzinfo=UTC)
    return day.date().isoformat() if value.get("year") else f"{day.day} {day:%B}"
