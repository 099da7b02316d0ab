"""The sample network's state, and who may see what in it."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Literal

Visibility = Literal["public", "unlisted", "private", "direct"]
MENTION = re.compile(r"(?<![\w/])@(\w+)", re.ASCII)


@dataclass(eq=False)
class Member:
    id: str
    username: str
    name: str
    bio: str
    fields: dict[str, str]
    circle: str | None = None
    """The circle that they truly belong to. None for the sample person and for strangers."""
    hide_collections: bool = False
    locked: bool = False
    default_visibility: Visibility = "public"
    following: dict["Member", int] = field(default_factory=dict, repr=False)
    """With the number of each follow, which is what Mastodon pages by."""
    followers: dict["Member", int] = field(default_factory=dict, repr=False)


@dataclass(eq=False)
class Status:
    author: Member
    created_at: datetime
    text: str = ""
    visibility: Visibility = "public"
    warning: str = ""
    language: str = "en"
    picture: str | None = None
    """Its description."""
    poll: tuple[str, ...] = ()
    answers: "Status | None" = None
    quotes: "Status | None" = None
    boosts: "Status | None" = None
    favourites: int = 0
    edited_at: datetime | None = None
    id: str = ""


class Network:
    def __init__(self, user: Member) -> None:
        self.user = user
        self.members: dict[str, Member] = {}
        self.by_username: dict[str, Member] = {}
        self.statuses: dict[str, Status] = {}
        self._serial = count(1)
        self.join(user)

    @property
    def friends(self) -> list[Member]:
        """Everyone who follows the sample person or is followed by her."""
        return list(self.user.following | self.user.followers)

    def join(self, member: Member) -> None:
        self.members[member.id] = self.by_username[member.username] = member

    def follow(self, follower: Member, followed: Member) -> None:
        if follower is not followed and followed not in follower.following:
            follower.following[followed] = followed.followers[follower] = next(self._serial)

    def unfollow(self, follower: Member, followed: Member) -> None:
        follower.following.pop(followed, None)
        followed.followers.pop(follower, None)

    def publish(self, status: Status) -> Status:
        # As on Mastodon, ids rise with time and are too large for a JavaScript number.
        status.id = str((int(status.created_at.timestamp() * 1000) << 16) + next(self._serial))
        self.statuses[status.id] = status
        return status

    def delete(self, status: Status) -> None:
        self.statuses = {id: kept for id, kept in self.statuses.items() if status not in (kept, kept.boosts)}

    def mentioned(self, status: Status) -> list[Member]:
        names = dict.fromkeys(MENTION.findall(status.text))
        return [self.by_username[name] for name in names if name in self.by_username]

    def may_see(self, viewer: Member | None, status: Status) -> bool:
        if status.id not in self.statuses:
            return False
        if status.visibility in ("public", "unlisted") or viewer in (status.author, *self.mentioned(status)):
            return True
        return status.visibility == "private" and viewer in status.author.followers

    def seen_by(self, viewer: Member | None) -> list[Status]:
        """Oldest first."""
        return [status for status in self.statuses.values() if self.may_see(viewer, status)]
