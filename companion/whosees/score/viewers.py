"""Everyone who might look, one bit each, so that an audience is an integer and set algebra is fast."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from whosees.model.items import ItemKind
from whosees.model.records import Account, Audience, Person

OPERATOR = 1
STRANGER = 2
NEWCOMER = 4
"""A stranger who takes the trouble to follow."""
ACQUAINTANCE = 8
"""A friend of a friend."""
OUTSIDERS = STRANGER | NEWCOMER | ACQUAINTANCE
_FIRST_PERSON = 4

# How much each ring of viewers counts towards visibility. Together they make 1.
_STRANGER_WEIGHT = 0.1
_NEWCOMER_WEIGHT = 0.1
_ACQUAINTANCE_WEIGHT = 0.15
_FRIENDS_WEIGHT = 0.65

# Stands in for the friend list when neither its members nor its size is known.
_USUAL_FRIENDS = 150
_MOST_UNNAMED_BITS = 5_000


@dataclass(frozen=True, slots=True, eq=False)
class Channel:
    """What items share when the same people see them. Made once for each, and compared by identity."""

    audience: Audience
    kind: ItemKind


@dataclass(frozen=True, slots=True)
class Crowd:
    """All that the score needs to know of an account and its people."""

    friends: tuple[str, ...] = ()
    """They follow the user, and are followed back as far as we know."""
    followers: tuple[str, ...] = ()
    """They only follow."""
    others: tuple[str, ...] = ()
    follower_count: int | None = None
    locked: bool = False
    posts_limited_to: Literal["friends", "followers"] | None = None
    """For trying out a setting that narrows every public post."""
    limited_kinds: tuple[ItemKind, ...] = ()

    @classmethod
    def of(cls, account: Account | None, people: Mapping[str, Person]) -> "Crowd":
        friends: list[str] = []
        followers: list[str] = []
        others: list[str] = []
        for id, person in people.items():
            ring = followers if person.followed_by_me is False else friends
            (ring if person.follows_me else others).append(id)
        crowd = cls(tuple(friends), tuple(followers), tuple(others))
        if account is None:
            return crowd
        return replace(crowd, follower_count=account.follower_count, locked=bool(account.locked))


def _run(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


class Viewers:
    def __init__(self, crowd: Crowd) -> None:
        self.crowd = crowd
        self._ids = crowd.friends + crowd.followers + crowd.others
        self._bits = {id: bit for bit, id in enumerate(self._ids, _FIRST_PERSON)}
        following = len(crowd.friends) + len(crowd.followers)
        self.unnamed_count = max((crowd.follower_count or 0) - following, 0)
        # One bit is always kept, for whoever is accepted next and then sees the older posts.
        spare = self.unnamed_count or (1 if following else _USUAL_FRIENDS)
        self._first_unnamed = _FIRST_PERSON + len(self._ids)
        self.unnamed = _run(self._first_unnamed, min(spare, _MOST_UNNAMED_BITS))
        self.unseen = self.unnamed if self.unnamed_count or not following else 0
        """The unnamed who are there already."""
        self.named = _run(_FIRST_PERSON, len(self._ids))
        self.friends = _run(_FIRST_PERSON, len(crowd.friends)) | self.unnamed
        self.followers = _run(_FIRST_PERSON, following) | self.unnamed
        self._others = self.named & ~self.followers
        self.everyone = OPERATOR | OUTSIDERS | self.named | self.unnamed
        self._friend_weight = _FRIENDS_WEIGHT / self.followers.bit_count()
        # People who are known but do not follow take at most a third of their ring.
        self._other_weight = min(self._friend_weight, _ACQUAINTANCE_WEIGHT / 3 / max(len(crowd.others), 1))
        self._masks: dict[tuple[tuple[Channel, ...], bool], int] = {}

    def of(self, ids: Iterable[str]) -> int:
        """Those of these people who are known."""
        flags = bytearray(self._first_unnamed // 8 + 1)
        for bit in filter(None, map(self._bits.get, ids)):
            flags[bit >> 3] |= 1 << (bit & 7)
        return int.from_bytes(flags, "little")

    def ids(self, mask: int) -> Iterator[str]:
        mask = (mask & self.named) >> _FIRST_PERSON
        while mask:
            lowest = mask & -mask
            yield self._ids[lowest.bit_length() - 1]
            mask ^= lowest

    def seeing(self, channels: tuple[Channel, ...], distrust_assumed: bool = False) -> int:
        """Those who can see every one of these."""
        key = (channels, distrust_assumed)
        if (mask := self._masks.get(key)) is None:
            mask = self.everyone
            for channel in channels:
                if not (distrust_assumed and channel.audience.assumed) or self._is_limited(channel):
                    mask &= self._resolve(channel)
            self._masks[key] = mask
        return mask

    def visibility(self, mask: int) -> float:
        """From 0 for the user alone to 1 for everyone. It adds up over groups that share no viewer."""
        if mask == self.everyone:
            return 1.0
        following = (mask & self.followers).bit_count()
        others = (mask & self._others).bit_count()
        acquaintances = _ACQUAINTANCE_WEIGHT - self._other_weight * len(self.crowd.others)
        return (
            following * self._friend_weight
            + others * self._other_weight
            + (acquaintances if mask & ACQUAINTANCE else 0)
            + (_NEWCOMER_WEIGHT if mask & NEWCOMER else 0)
            + (_STRANGER_WEIGHT if mask & STRANGER else 0)
        )

    def headcount(self, mask: int) -> int:
        """How many of the user's people these are, named or not."""
        unnamed = mask & self.unnamed
        count = self.unnamed_count if unnamed == self.unnamed else unnamed.bit_count()
        return (mask & self.named).bit_count() + count

    def _is_limited(self, channel: Channel) -> bool:
        return channel.kind in self.crowd.limited_kinds and self.crowd.posts_limited_to is not None

    def _resolve(self, channel: Channel) -> int:
        audience = channel.audience
        scope = audience.scope
        # Signing out, or following from a second account, gets round any list of exceptions.
        if scope in ("public", "unknown"):
            mask = self.everyone
        elif scope == "followers" and not self.crowd.locked:
            mask = self.everyone & ~STRANGER
        else:
            mask = OPERATOR | (self._ring(audience) | self._chosen(audience)) & ~self.of(audience.deny)
        if self._is_limited(channel) and mask & OUTSIDERS:
            mask &= OPERATOR | (self.friends if self.crowd.posts_limited_to == "friends" else self.followers)
        return mask

    def _ring(self, audience: Audience) -> int:
        match audience.scope:
            case "friends_of_friends":
                return ACQUAINTANCE | self.named | self.unnamed
            case "followers":
                return self.followers
            case "friends":
                return self.friends
            case "custom" if not audience.allow:
                # The site said that there is a list but not who is on it.
                return self.friends
            case _:
                return 0

    def _chosen(self, audience: Audience) -> int:
        unknown = len(set(audience.allow).difference(self._bits))
        return self.of(audience.allow) | _run(self._first_unnamed, unknown) & self.unnamed
