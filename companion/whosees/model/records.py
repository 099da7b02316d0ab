"""What a site reader or an archive reader observes. None always means "not seen", never "no".

Readers fill ids with the site's own. The store swaps them for internal ids.
"""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, NonNegativeInt

from whosees.model.base import Record

MAX_TEXT = 100_000
EXPORT_ID = "export:"
"""Begins the id of an account or a person whom an export names without the site's own id."""

Id = Annotated[str, Field(min_length=1, max_length=512)]
Label = Annotated[str, Field(max_length=2_000)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
# These become links and images in the extension, so no other scheme may pass.
Url = Annotated[str, Field(pattern=r"^https?://", max_length=4_000)]

Site = Literal["mastodon", "bluesky", "facebook", "instagram", "x", "reddit", "linkedin"]
Scope = Literal["public", "friends_of_friends", "followers", "friends", "custom", "only_me", "unknown"]
FieldKind = Literal[
    "bio", "birthday", "gender", "pronouns", "home", "hometown", "work", "education", "relationship",
    "religion", "politics", "phone", "email", "address", "website", "other",
]  # fmt: skip


class Audience(Record):
    """Who can read something: everyone in `scope`, plus `allow`, less `deny`."""

    scope: Scope
    allow: tuple[Id, ...] = ()
    deny: tuple[Id, ...] = ()
    assumed: bool = False
    """The site did not say; this is the user's word for their usual audience."""


PUBLIC = Audience(scope="public")
UNKNOWN = Audience(scope="unknown")


class AccountKey(Record):
    site: Site
    id: Id
    """Stable, and unique on the site. On Mastodon it includes the server."""


class Account(Record):
    """The signed-in user."""

    name: Label
    handle: Label
    url: Url | None = None
    locked: bool | None = None
    """New followers need the user's approval."""
    default_audience: Audience | None = None
    post_count: NonNegativeInt | None = None
    follower_count: NonNegativeInt | None = None
    following_count: NonNegativeInt | None = None


class ProfileField(Record):
    kind: FieldKind
    label: Label
    """The site's or the user's own name for the field."""
    text: Text
    audience: Audience = UNKNOWN


class Person(Record):
    """A friend, a follower or someone followed. A two-way friend has both flags set."""

    id: Id
    name: Label
    handle: Label | None = None
    url: Url | None = None
    avatar: Url | None = None
    mutual_url: Url | None = None
    """The site's page of mutual friends, which the user can open to show who knows whom."""
    mutual_count: NonNegativeInt | None = None
    """As the site shows it. It says whose page is worth opening."""
    follows_me: bool | None = None
    followed_by_me: bool | None = None
    bio: Text | None = None
    fields: dict[Label, tuple[Label, ...]] | None = None
    """Declared values, keyed by a field kind where one fits, else by the site's label."""
    connections: Literal["mapped", "hidden"] | None = None
    """Whether their own friend list was read. A hidden list is unknown, not empty."""


class Post(Record):
    id: Id | None = None
    """Missing in some exports."""
    kind: Literal["post", "comment", "incidental", "photo"] = "post"
    """A comment is the user's, under someone else's post. An incidental post is someone else's.

    A photo is only the place that a picture's file records, which no one but the site can read.
    """
    author: Label | None = None
    """The name of whoever wrote an incidental post."""
    created_at: AwareDatetime
    edited_at: AwareDatetime | None = None
    url: Url | None = None
    text: Text
    warning: Text = ""
    alt_texts: tuple[Text, ...] = ()
    place: Label | None = None
    """A check-in."""
    pictures: NonNegativeInt = 0
    language: Label | None = None
    audience: Audience = UNKNOWN
    reactions: NonNegativeInt | None = None
    """Likes, boosts and replies together."""
    people: tuple[Id, ...] = ()
    """Everyone mentioned, tagged or answered, and the author of an incidental post."""
    links: tuple[Url, ...] = ()
    from_export: bool = False
    rough_time: bool = False
    """The time was read off a page, and may be out by a time zone."""


class Like(Record):
    """A liked page, a followed hashtag or a group."""

    id: Id
    name: Label
    category: Label | None = None
    url: Url | None = None
    audience: Audience = UNKNOWN


class FriendList(Record):
    """A list kept on the site, whose id can stand in an audience."""

    id: Id
    name: Label | None = None
    members: tuple[Id, ...] | None = None
    """All of them. Left out unless the whole list was seen."""


class Observation(Record):
    """Whatever one reply, or one part of an export, showed of one account."""

    account: Account | None = None
    fields: tuple[ProfileField, ...] | None = None
    """The whole profile: it replaces the fields seen before."""
    field_kinds: tuple[FieldKind, ...] | None = None
    """For a profile seen in parts: `fields` then replaces only the fields of these kinds."""
    people: tuple[Person, ...] = ()
    lists: tuple[FriendList, ...] = ()
    edges: tuple[tuple[Id, Id], ...] = ()
    """Pairs of the user's people who know each other."""
    posts: tuple[Post, ...] = ()
    deleted_posts: tuple[Id, ...] = ()
    likes: tuple[Like, ...] = ()
