"""Mastodon's archive, and its CSV lists."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from whosees.archives.archive import Damaged, export_id
from whosees.archives.dates import read_date
from whosees.archives.json_rows import json_rows
from whosees.archives.layout import Part, SiteReader
from whosees.archives.markup import addresses_in, parse, words_in
from whosees.archives.tables import Row, header, table_part
from whosees.model.records import PUBLIC, Audience

_EVERYONE = {"https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public"}
_FOLLOWERS = re.compile(r"(?<!/users)/followers$")
_ADDRESS = "account address"
_LISTED = r'[,;\t|] ?"?@?[\w.-]{1,100}@[\w.-]{1,200}"?[,;\t ]*(?:[\r\n]|$)'


class Mastodon(SiteReader):
    """It names no folder of photos, since those of private mentions lie among the rest."""

    site, label = "mastodon", "Mastodon"

    def __init__(self) -> None:
        super().__init__()
        self._followers: str | None = None

    def parts(self) -> Sequence[Part]:
        each = self.archive.each
        items = r'"orderedItems"\s*:\s*\['
        return (
            Part(
                "actor",
                "json",
                lambda entry: each(entry, json_rows(entry, "(?!)"), self._actor),
                '"preferredUsername"',
            ),
            Part(
                "outbox",
                "json",
                lambda entry: each(entry, json_rows(entry, items), self._activity),
                rf'"outbox\.json"|{items}\s*\{{',
            ),
            table_part(self.archive, "follows", self._meet, [_ADDRESS], header(_ADDRESS, "show boosts")),
            table_part(
                self.archive, "following_accounts", self._meet, [_ADDRESS], header(_ADDRESS), needs_name=True
            ),
            table_part(
                self.archive, "lists", self._meet, ["list", _ADDRESS], _LISTED, needs_name=True, headless=True
            ),
        )

    def _actor(self, actor: dict[str, Any]) -> None:
        self._identify(actor["id"], actor["preferredUsername"], actor.get("name") or "")
        self._followers = actor.get("followers")
        self.archive.describe(locked=actor.get("manuallyApprovesFollowers"))
        self.archive.add_field("bio", "Bio", words_in(parse(actor.get("summary") or "").body), PUBLIC)
        for field in actor.get("attachment") or ():
            self.archive.add_field(
                "other", field.get("name", ""), words_in(parse(field.get("value", "")).body), PUBLIC
            )

    def _identify(self, actor: str, username: str, name: str = "") -> None:
        address = urlsplit(actor)
        # Accounts made since Mastodon 4.5 have their number in their address.
        number = address.path.removeprefix("/ap/users/")
        self.archive.identify(
            id=f"{number}@{address.netloc}" if number.isdigit() else None,
            name=name,
            handle=f"@{username}@{address.netloc}",
            url=f"{address.scheme}://{address.netloc}/@{username}",
        )

    def _activity(self, activity: dict[str, Any]) -> None:
        if activity["type"] == "Announce":
            return
        note = activity["object"]
        actor = activity.get("actor") or note.get("attributedTo") or ""
        mentioned = tuple(
            export_id(_in_full(tag["name"], tag.get("href", "")))
            for tag in note.get("tag") or ()
            if tag.get("type") == "Mention" and tag.get("href") != actor
        )
        audience = self._audience(note if "to" in note or "cc" in note else activity, mentioned)
        if audience is None:
            return
        if self.archive.account is None and "/users/" in actor and not actor.rpartition("/")[2].isdigit():
            self._identify(actor, actor.rpartition("/")[2])
        content = parse(note["content"])
        # A quote carries a link to the quoted post for older apps. The user did not write it.
        for unwritten in reversed(content.css(".quote-inline")):
            unwritten.decompose()
        options = "\n".join(option["name"] for option in note.get("oneOf") or note.get("anyOf") or ())
        media, answered = note.get("attachment") or (), note.get("inReplyTo")
        time = read_date(note.get("published") or activity["published"])
        self.archive.add_post(
            id=note["id"].rpartition("/")[2],
            kind="comment" if answered and not answered.startswith(f"{actor}/") else "post",
            created_at=time,
            edited_at=read_date(note["updated"]) if note.get("updated") else None,
            url=note.get("url") or note["id"],
            text=f"{words_in(content.body)}\n\n{options}",
            warning=note.get("summary") or "",
            alt_texts=tuple(one["name"] for one in media if one.get("name")),
            pictures=len(media),
            language=next(iter(note.get("contentMap") or ()), None),
            audience=audience,
            reactions=sum((note.get(kind) or {}).get("totalItems", 0) for kind in ("likes", "shares"))
            or None,
            people=mentioned,
            links=addresses_in(content, "a:not(.mention):not(.hashtag)"),
        )
        for one in media:
            self.archive.add_photo(one.get("url") or "", time)

    def _audience(self, note: dict[str, Any], mentioned: tuple[str, ...]) -> Audience | None:
        """None for a private mention, which is a chat."""
        if "to" not in note and "cc" not in note:
            raise Damaged("it does not say whom it was for, so it could be a private message")
        lists = (note.get(key) or () for key in ("to", "cc"))
        addressed = {one for each in lists for one in ([each] if isinstance(each, str) else each)}
        if addressed & _EVERYONE:
            return PUBLIC
        if any(one == self._followers or _FOLLOWERS.search(one) for one in addressed):
            return Audience(scope="followers", allow=mentioned)
        return None

    def _meet(self, row: Row) -> None:
        """Only someone the user follows can be on a list."""
        address, on_list = sorted((row[_ADDRESS], row["list"]), key=lambda cell: "@" not in cell)
        name, at, server = address.lstrip("@").partition("@")
        if not (name and at and server):
            raise Damaged("it has no account address")
        handle = f"@{name}@{server}"
        self.archive.add_person(export_id(handle), name, handle=handle, followed_by_me=True, on_list=on_list)


def _in_full(handle: str, address: str) -> str:
    return handle if handle.count("@") > 1 else f"{handle}@{urlsplit(address).netloc}"
