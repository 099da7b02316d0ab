"""The sample network in the JSON shapes of Mastodon's API, as one viewer sees it."""

import re
from dataclasses import dataclass
from datetime import datetime
from html import escape
from typing import Any

from whosees.demo.network import MENTION, Member, Network, Status

Json = dict[str, Any]

_MARKED = re.compile(rf"(https?://[^\s<]*[\w/])|{MENTION.pattern}|(?<![\w/&])#(\w+)", re.ASCII)


def timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass(frozen=True)
class Entities:
    network: Network
    origin: str
    viewer: Member | None

    def account(self, member: Member) -> Json:
        face = f"{self.origin}/avatars/{member.id}.svg"
        statuses = self.network.statuses.values()
        return {
            "id": member.id,
            "username": member.username,
            "acct": member.username,
            "display_name": member.name,
            "locked": member.locked,
            "bot": False,
            "created_at": "2022-11-05T00:00:00.000Z",
            "note": self._html(member.bio),
            "url": self._address(member),
            "uri": f"{self.origin}/users/{member.username}",
            "avatar": face,
            "avatar_static": face,
            "followers_count": len(member.followers),
            "following_count": len(member.following),
            "statuses_count": sum(one.author is member and one.visibility != "direct" for one in statuses),
            "hide_collections": member.hide_collections,
            "emojis": [],
            "fields": [
                {"name": name, "value": escape(value), "verified_at": None}
                for name, value in member.fields.items()
            ],
        }

    def credentials(self, member: Member) -> Json:
        fields = [{"name": name, "value": value} for name, value in member.fields.items()]
        source = {"privacy": member.default_visibility, "note": member.bio, "fields": fields}
        return self.account(member) | {"source": source}

    def relationship(self, other: Member) -> Json:
        ties = {"following": self.viewer in other.followers, "followed_by": self.viewer in other.following}
        return {"id": other.id, "blocking": False, "muting": False, "requested": False} | ties

    def status(self, status: Status) -> Json:
        others = self.network.statuses.values()
        options = [{"title": title, "votes_count": 0} for title in status.poll]
        picture = {"id": status.id, "type": "image", "url": f"{self.origin}/client/sunset.svg"}
        return {
            "id": status.id,
            "created_at": timestamp(status.created_at),
            "edited_at": status.edited_at and timestamp(status.edited_at),
            "in_reply_to_id": status.answers and status.answers.id,
            "in_reply_to_account_id": status.answers and status.answers.author.id,
            "sensitive": bool(status.warning),
            "spoiler_text": status.warning,
            "visibility": status.visibility,
            "language": status.language,
            "uri": f"{self.origin}/users/{status.author.username}/statuses/{status.id}",
            "url": f"{self._address(status.author)}/{status.id}",
            "replies_count": sum(one.answers is status and one.visibility != "direct" for one in others),
            "reblogs_count": sum(one.boosts is status for one in others),
            "favourites_count": status.favourites,
            "content": self._html(status.text),
            "reblog": status.boosts and self.status(status.boosts),
            "quote": status.quotes and self._quote(status.quotes),
            "account": self.account(status.author),
            "media_attachments": [picture | {"description": status.picture}] if status.picture else [],
            "mentions": [
                {"id": one.id, "username": one.username, "acct": one.username, "url": self._address(one)}
                for one in self.network.mentioned(status)
            ],
            "tags": [self.tag(name) for _, _, name in _MARKED.findall(status.text) if name],
            "emojis": [],
            "card": None,
            "poll": {"id": status.id, "expired": True, "options": options} if options else None,
        }

    def tag(self, name: str) -> Json:
        return {"name": name, "url": f"{self.origin}/tags/{name}"}

    def _quote(self, quoted: Status) -> Json:
        if self.network.may_see(self.viewer, quoted):
            return {"state": "accepted", "quoted_status": self.status(quoted)}
        state = "unauthorized" if quoted.id in self.network.statuses else "deleted"
        return {"state": state, "quoted_status": None}

    def _address(self, member: Member) -> str:
        return f"{self.origin}/@{member.username}"

    def _html(self, text: str) -> str:
        marked = _MARKED.sub(self._link, escape(text, quote=False))
        return "".join(f"<p>{part}</p>" for part in marked.split("\n\n") if part).replace("\n", "<br />")

    def _link(self, match: re.Match[str]) -> str:
        address, username, tag = match.groups()
        if address:
            href = address.replace('"', "%22")
            return f'<a href="{href}" rel="nofollow noopener" target="_blank">{address}</a>'
        if tag:
            return (
                f'<a href="{self.tag(tag)["url"]}" class="mention hashtag" rel="tag">#<span>{tag}</span></a>'
            )
        if member := self.network.by_username.get(username):
            return f'<a href="{self._address(member)}" class="u-url mention">@<span>{username}</span></a>'
        return match[0]
