"""What advice needs to know about each site."""

from dataclasses import dataclass, field
from typing import Literal

from whosees.model.actions import ActionKind
from whosees.model.items import ItemKind
from whosees.model.records import Scope, Site


@dataclass(frozen=True, slots=True)
class AccountStep:
    """One setting that narrows many posts at once."""

    id: str
    title: str
    detail: str
    url: str
    """A path alone is on the user's own server."""
    locks: bool = False
    """New followers will need approval."""
    limits_posts_to: Literal["friends", "followers"] | None = None


@dataclass(frozen=True, slots=True)
class SiteFacts:
    label: str
    audiences: dict[Scope, str] = field(default_factory=lambda: {"public": "Public"})
    """What the composer offers, widest first, under the site's own names."""
    exports_only: bool = False
    """The extension does not read its pages."""
    per_friend: bool = False
    """Who sees a post can depend on the person, so the wizard asks about friends."""
    can_exclude: bool = False
    """One post can be hidden from chosen friends."""
    can_narrow: bool = False
    """A post's audience can be changed afterwards."""
    can_edit: bool = True
    shows_edits: bool = False
    """Readers can open the earlier versions of an edited post."""
    can_untag: bool = False
    lock_hides: tuple[ItemKind, ...] = ()
    """What a locked account shows to followers alone, however old it is."""
    steps: tuple[AccountStep, ...] = ()
    limits: str = "This site cannot show a post to some friends and not to others."
    """What the site allows of the wizard's settings, and what it does not."""
    actions: tuple[ActionKind, ...] = ()
    """What WhoSees can change there."""
    lists_url: str | None = None
    """Where friend lists are made, on a site whose audiences can name them."""
    private_mentions: bool = False


SITES: dict[Site, SiteFacts] = {
    "mastodon": SiteFacts(
        "Mastodon",
        {"public": "Public", "followers": "Followers"},
        per_friend=True,
        shows_edits=True,
        limits="Mastodon can show a post to everyone or to all your followers, and cannot narrow old posts. "
        "To tell only some people, mention them privately.",
        actions=("lock_account", "post_to_followers_by_default", "remove_follower"),
        private_mentions=True,
        steps=(
            AccountStep(
                "lock",
                "Approve new followers yourself",
                "Anyone can follow you now, and then read all your followers-only posts. "
                "Turn off “Automatically accept new followers”.",
                "/settings/privacy",
                locks=True,
            ),
        ),
    ),
    "bluesky": SiteFacts(
        "Bluesky",
        can_edit=False,
        limits="Every post on Bluesky is public, and so are lists and blocks, so WhoSees never writes your "
        "circles there. What helps is vaguer wording, offered as you type, and deleting old posts.",
        actions=("delete_post",),
    ),
    "facebook": SiteFacts(
        "Facebook",
        {"public": "Public", "friends": "Friends", "only_me": "Only me"},
        per_friend=True,
        shows_edits=True,
        can_exclude=True,
        limits="Facebook can show each post to lists of friends. New lists do not change old posts, so "
        "take the first steps first. You make every change yourself, because Facebook bans automation.",
        lists_url="https://www.facebook.com/friends/friendlist",
        can_narrow=True,
        can_untag=True,
        steps=(
            AccountStep(
                "limit",
                "Limit your past posts to friends",
                "“Limit past posts” in Privacy Checkup changes all your public posts at once. "
                "To undo it you would have to change them one by one.",
                "https://www.facebook.com/privacy/checkup/",
                limits_posts_to="friends",
            ),
        ),
    ),
    "instagram": SiteFacts(
        "Instagram",
        lock_hides=("post",),
        can_untag=True,
        steps=(
            AccountStep(
                "lock",
                "Make your account private",
                "Only followers you approve will see your posts, old ones included.",
                "https://www.instagram.com/accounts/settings/v2/account_privacy/",
                locks=True,
                limits_posts_to="followers",
            ),
        ),
        exports_only=True,
    ),
    "x": SiteFacts(
        "X",
        lock_hides=("post", "comment"),
        can_edit=False,
        steps=(
            AccountStep(
                "lock",
                "Protect your posts",
                "Only followers you approve will see your posts, old ones included.",
                "https://x.com/settings/audience_and_tagging",
                locks=True,
                limits_posts_to="followers",
            ),
        ),
    ),
    "reddit": SiteFacts("Reddit", exports_only=True),
    "linkedin": SiteFacts(
        "LinkedIn", {"public": "Anyone", "friends": "Connections only"}, exports_only=True, can_untag=True
    ),
}
