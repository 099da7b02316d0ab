"""The one shape in which inference and scoring see posts, profile fields and likes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Self

from whosees.model.records import PUBLIC, Audience, FieldKind, Like, Post, ProfileField

ItemKind = Literal["post", "comment", "incidental", "field", "like", "photo"]

CHECK_IN = "Checked in at "
PHOTO_IN = "A photo that you took in or near "


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    text: str
    """Findings point into this, in code points. For a post it holds every part, one to a line."""
    kind: ItemKind = "post"
    audience: Audience = PUBLIC
    created_at: datetime | None = None
    url: str | None = None
    language: str | None = None
    """What the site says, which is often just the author's default."""
    field: FieldKind | None = None
    label: str | None = None
    """A field's label, a like's category, or the author of an incidental post."""
    pictures: int = 0
    reactions: int | None = None
    links: tuple[str, ...] = ()

    @classmethod
    def of_post(cls, id: str, post: Post) -> Self:
        parts = (post.warning, post.text, *post.alt_texts, post.place and CHECK_IN + post.place)
        return cls(
            id,
            "\n".join(part for part in parts if part),
            post.kind,
            post.audience,
            post.created_at,
            post.url,
            post.language,
            label=post.author,
            pictures=post.pictures,
            reactions=post.reactions,
            links=post.links,
        )

    @classmethod
    def of_field(cls, id: str, field: ProfileField, url: str | None = None) -> Self:
        return cls(id, field.text, "field", field.audience, url=url, field=field.kind, label=field.label)

    @classmethod
    def of_like(cls, id: str, like: Like) -> Self:
        return cls(id, like.name, "like", like.audience, url=like.url, label=like.category)
