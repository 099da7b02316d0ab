"""X's archive. Its files are scripts that assign JSON, and are read as data."""

import html
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from whosees.archives.archive import FOLLOWERS, ONLY_ME
from whosees.archives.dates import read_date
from whosees.archives.json_rows import json_rows
from whosees.archives.layout import Part, SiteReader
from whosees.model.records import PUBLIC, UNKNOWN

_ASSIGNMENT = r"\A[^\[{]{0,200}\["
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
_TIME = re.compile(r"\w{3} (\w{3}) (\d\d) (\d\d:\d\d:\d\d) ([+-]\d{4}) (\d{4})")
_NOT_IN_BOTH = re.compile(r"https?://\S+|@\w+|\W+")
_SAME_START = 20


class X(SiteReader):
    site, label = "x", "X"
    photo_folders = r"/(community_)?tweets?_media/"

    def __init__(self) -> None:
        super().__init__()
        self._audience = UNKNOWN
        self._last_switch = ""
        self._long: dict[int, list[dict[str, Any]]] = {}
        self._names: dict[str, tuple[str, str]] = {}
        self._followers: set[str] = set()

    def parts(self) -> Sequence[Part]:
        def part(names: str, read: Callable[[Any], object]) -> Part:
            def unwrapped(row: dict[str, Any]) -> None:
                inner = next(iter(row.values())) if len(row) == 1 else row
                read(inner if isinstance(inner, dict) else row)

            mark = rf"\A\s*window\.YTD\.({names.replace('-', '_')})\.part"
            return Part(
                names,
                "js",
                lambda entry: self.archive.each(entry, json_rows(entry, _ASSIGNMENT), unwrapped),
                mark,
            )

        return (
            part("account", self._account),
            part("profile", self._profile),
            part(
                "ageinfo",
                lambda row: self.archive.add_field("birthday", "Birthday", row["ageInfo"].get("birthDate")),
            ),
            part("protected-history", self._switch),
            part("note-tweet", self._note),
            part("tweets?|community-tweet", self._tweet),
            part("follower", self._follower),
            part("following", lambda row: self._meet(row["accountId"], followed_by_me=True)),
        )

    def finish(self) -> None:
        if self._followers:
            self.archive.describe(follower_count=len(self._followers))

    def _account(self, row: dict[str, Any]) -> None:
        handle = row["username"]
        self.archive.identify(
            id=str(row["accountId"]),
            name=row.get("accountDisplayName", ""),
            handle=f"@{handle}",
            url=f"https://x.com/{handle}",
        )
        self.archive.add_field("email", "Email", row.get("email"), ONLY_ME)
        self.archive.add_field("phone", "Phone", row.get("phoneNumber"), ONLY_ME)

    def _profile(self, row: dict[str, Any]) -> None:
        about = row.get("description", {})
        self.archive.add_field("bio", "Bio", about.get("bio"), PUBLIC)
        self.archive.add_field("home", "Location", about.get("location"), PUBLIC)
        self.archive.add_field("website", "Website", about.get("website"), PUBLIC)

    def _switch(self, row: dict[str, Any]) -> None:
        """Only the last six months are listed, so an empty list says nothing."""
        if row["protectedAt"] >= self._last_switch:
            self._last_switch, locked = row["protectedAt"], row["action"] == "Protect"
            self._audience = FOLLOWERS if locked else PUBLIC
            self.archive.describe(locked=locked)

    def _note(self, row: dict[str, Any]) -> None:
        note = {"text": row["core"]["text"], "urls": row["core"].get("urls", ())}
        self._long.setdefault(int(read_date(row["createdAt"]).timestamp()), []).append(note)

    def _whole(self, text: str, time: datetime) -> dict[str, Any]:
        """A long post's full text has no id in common with it, and a thread's parts share one second."""
        second = int(time.timestamp())
        for shift in (0, -1, 1, -2, 2):
            for note in self._long.get(second + shift, [])[:100]:
                start = _NOT_IN_BOTH.sub("", text)[:_SAME_START]
                if start and _NOT_IN_BOTH.sub("", note["text"][:2_000]).startswith(start):
                    return note
        return {"text": text, "urls": ()}

    def _tweet(self, row: dict[str, Any]) -> None:
        text = html.unescape(row["full_text"] if "text" not in row else row.get("full_text") or row["text"])
        entities = row.get("entities", {})
        mentioned = {str(one["id_str"]): one for one in entities.get("user_mentions", ()) if "id_str" in one}
        self._names |= {
            id: (one.get("name", ""), f"@{one.get('screen_name', '')}") for id, one in mentioned.items()
        }
        if text.startswith("RT @") or "retweeted_status" in row:
            return
        id, time = str(row.get("id_str") or row["id"]), _time(row["created_at"])
        whole = self._whole(text, time)
        links = {one.get("url"): one.get("expanded_url") for one in entities.get("urls", ())}
        links |= {one.get("shortUrl"): one.get("expandedUrl") for one in whole["urls"]}
        media = row.get("extended_entities", entities).get("media", ())
        spelled = links | {one.get("url"): "" for one in media}
        me, answered = self.archive.account_id, row.get("in_reply_to_user_id_str")
        self.archive.add_post(
            id=id,
            kind="comment" if answered and answered != me else "post",
            created_at=time,
            url=f"https://x.com/i/status/{id}",
            text=re.sub(
                r"https?://t\.co/\w+", lambda link: spelled.get(link[0], link[0]) or "", whole["text"]
            ),
            place=(row.get("place") or {}).get("full_name"),
            pictures=len(media),
            language=row.get("lang"),
            audience=self._audience,
            reactions=int(row.get("favorite_count", 0)) + int(row.get("retweet_count", 0)),
            people=tuple(one for one in mentioned if one not in (me, "-1")),
            links=links.values(),
        )
        if point := (row.get("coordinates") or {}).get("coordinates"):
            self.archive.add_photo(id, time, {"longitude": point[0], "latitude": point[1]} if media else None)

    def _follower(self, row: dict[str, Any]) -> None:
        self._meet(row["accountId"], follows_me=True)
        self._followers.add(row["accountId"])

    def _meet(self, id: str, **flags: Any) -> None:
        """The lists have no names. Someone the user has mentioned gets theirs from the post."""
        name, handle = self._names.get(id, ("", None))
        self.archive.add_person(id, name, handle=handle, url=f"https://x.com/i/user/{int(id)}", **flags)


def _time(text: str) -> datetime:
    if found := _TIME.fullmatch(text):
        month, day, clock, zone, year = found.groups()
        text = f"{year}-{_MONTHS.find(month) // 3 + 1:02}-{day}T{clock}{zone}"
    return read_date(text)
