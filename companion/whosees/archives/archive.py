"""All that one export holds, as its reader fills it in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from whosees.archives import limits
from whosees.archives.files import Entry
from whosees.model.errors import BadInput
from whosees.model.records import (
    EXPORT_ID,
    MAX_TEXT,
    UNKNOWN,
    Account,
    Audience,
    FieldKind,
    Like,
    Person,
    Post,
    ProfileField,
    Scope,
    Site,
)

Row = TypeVar("Row")

ONLY_ME = Audience(scope="only_me")
FOLLOWERS = Audience(scope="followers")
LIST = "list"
"""The field of a person that names the user's lists that they are on."""

_WEB_ADDRESS = re.compile(r"https?://\S{1,3990}")
_WRONG_SHAPE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError)


class Damaged(Exception):
    """One record or file cannot be read. The message says why, and never quotes a post."""


class Skipped(NamedTuple):
    file: str
    record: str | None
    """Such as "line 12". None for the whole file, or the rest of it."""
    reason: str

    def __str__(self) -> str:
        return f"{self.file}{f', {self.record}' if self.record else ''}: {self.reason}"


class Photo(NamedTuple):
    taken_at: datetime | None
    coordinates: tuple[float, float] | None = None


@dataclass(slots=True)
class Archive:
    site: Site
    account_id: str | None = None
    """The site's own id, which many exports lack."""
    account: Account | None = None
    fields: list[ProfileField] = field(default_factory=list)
    people: dict[str, Person] = field(default_factory=dict)
    posts: list[Post] = field(default_factory=list)
    """Newest first, once the whole export is read."""
    likes: dict[str, Like] = field(default_factory=dict)
    photos: dict[str, Photo] = field(default_factory=dict)
    """By file name."""
    skipped: list[Skipped] = field(default_factory=list)
    _known: set[object] = field(default_factory=set)

    @property
    def own_posts(self) -> int:
        return sum(post.kind in ("post", "comment") for post in self.posts)

    @property
    def lacks_audiences(self) -> bool:
        return any(map(self._takes_usual_audience, self.posts))

    def assume(self, scope: Scope) -> None:
        """Takes the user's word for who could usually see the posts that do not say."""
        usual = {"audience": Audience(scope=scope, assumed=True)}
        for index, post in enumerate(self.posts):
            if self._takes_usual_audience(post):
                self.posts[index] = post.model_copy(update=usual)
        if scope == "followers":
            self.describe(locked=True)

    def _takes_usual_audience(self, post: Post) -> bool:
        """Except on X, a comment is seen by whoever sees the post above it, whatever the user's habit."""
        return post.audience.scope == "unknown" and (post.kind == "post" or self.site == "x")

    def each(
        self, entry: Entry, rows: Iterable[tuple[str, Row | Damaged]], read: Callable[[Row], object]
    ) -> None:
        """Reads rows, each with the words for where it is, and notes those that are damaged."""
        before = len(self.skipped)
        for count, (where, row) in enumerate(rows):
            limits.refuse_over(count, limits.RECORDS, f"records in {entry.name}")
            try:
                if isinstance(row, Damaged):
                    raise row
                read(row)
            except BadInput:
                raise
            except (Damaged, *_WRONG_SHAPE) as error:
                self.skipped.append(Skipped(entry.path, where, _reason(error)))
                if len(self.skipped) - before >= limits.DAMAGED_IN_A_FILE:
                    raise Damaged("so much of it is damaged that the rest was not read") from error

    def identify(self, *, id: str | None = None, name: str = "", handle: str = "", url: Any = None) -> None:
        known = self.account.handle if self.account else ""
        if (id and self.account_id not in (None, id)) or (handle and known not in ("", handle)):
            raise BadInput("These are the exports of two different accounts. Give WhoSees one at a time.")
        self.account_id = id or self.account_id
        seen = {"name": name or handle, "handle": handle, "url": web_address(url)}
        self.describe(**{key: value for key, value in seen.items() if value})

    def describe(self, **facts: Any) -> None:
        self.account = Account(**{"name": "", "handle": "", **dict(self.account or ()), **facts})

    def add_field(self, kind: FieldKind, label: str, text: Any, audience: Audience = UNKNOWN) -> None:
        if text and (words := _storable(text)):
            row = ProfileField(kind=kind, label=label, text=words, audience=audience)
            if len(self.fields) < limits.PROFILE_FIELDS and row not in self.fields:
                self.fields.append(row)

    def add_post(self, *, text: str, links: Iterable[Any] = (), url: Any = None, **rest: Any) -> None:
        """A post that is in two of the export's files is kept once."""
        post = Post(
            text=_storable(text),
            url=web_address(url),
            links=tuple(dict.fromkeys(filter(None, map(web_address, links)))),
            from_export=True,
            **rest,
        )
        key = post.id or (post.created_at, post.text)
        if key not in self._known:
            self._known.add(key)
            self.posts.append(post)
            limits.refuse_over(len(self.posts), limits.RECORDS, "posts")

    def add_person(self, id: str, name: str = "", *, on_list: str | None = None, **rest: Any) -> None:
        old = self.people.get(id)
        if on_list:
            fields = (old and old.fields) or {}
            rest["fields"] = fields | {LIST: tuple(dict.fromkeys((*fields.get(LIST, ()), on_list)))}
        self.people[id] = Person(id=id, name=name or (old.name if old else ""), **rest).laid_over(old)
        limits.refuse_over(len(self.people), limits.RECORDS, "people")

    def add_like(
        self, name: str, url: Any = None, category: str | None = None, audience: Audience = UNKNOWN
    ) -> None:
        id = export_id(name)
        self.likes[id] = Like(id=id, name=name, url=web_address(url), category=category, audience=audience)

    def add_photo(self, path: str, taken_at: datetime | None, place: Any = None) -> None:
        """`place` is whatever may hold a latitude and a longitude."""
        coordinates = None
        if isinstance(place, dict) and {"latitude", "longitude"} <= place.keys():
            coordinates = float(place["latitude"]), float(place["longitude"])
        name = path.rpartition("/")[2]
        if coordinates or name not in self.photos:
            self.photos[name] = Photo(taken_at, coordinates)


def export_id(name: str) -> str:
    return EXPORT_ID + name.lower()[:400]


def web_address(value: Any) -> str | None:
    return value if isinstance(value, str) and _WEB_ADDRESS.fullmatch(value) else None


def _storable(text: str) -> str:
    """Sites cut text in the middle of an emoji, and the half that is left is no character."""
    return text.encode(errors="replace").decode().replace("\r\n", "\n").strip()


def _reason(error: Exception) -> str:
    if isinstance(error, Damaged):
        return str(error)
    if isinstance(error, KeyError):
        return f"it has no “{error.args[0]}”"
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False)[0]
        if first["type"] == "string_too_long" and first["loc"] == ("text",):
            return f"it is longer than {MAX_TEXT:,} characters"
        return f"its “{first['loc'][0]}” cannot be read"
    return "it is not laid out as expected"
