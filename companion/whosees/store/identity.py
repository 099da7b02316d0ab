"""Decides when two sightings are one post, and what is kept of each."""

import hashlib
import re
import unicodedata

from whosees.model.records import Audience, Post

# Sites and their exports shorten links, and space and punctuate, each in their own way.
_NOISE = re.compile(r"https?://\S+|[\W_]+")
_DAY = 86_400
_WIDEST_ZONE = 14 * 3_600


def content_alias(post: Post) -> str:
    """A digest, because it outlives the post in a tombstone."""
    return _digest(int(post.created_at.timestamp()), _words(post))


def rough_aliases(post: Post) -> list[str]:
    """What stays the same in every time zone. The post's own comes first, then those of the days around."""
    day, second = divmod(int(post.created_at.timestamp()), _DAY)
    words = _words(post)
    return [_digest(f"{day + shift}/{second // 60 % 15}", words) for shift in (0, -1, 1)]


def is_roughly(twin: Post | None, seen: Post) -> bool:
    """Whether two posts that share a rough alias are one. A deleted twin is None."""
    if twin is None:
        return seen.rough_time
    if not (twin.rough_time or seen.rough_time):
        return False
    # Two web-page exports differ by summer time at most. Older ones leave out the seconds.
    furthest = 3_600 if twin.rough_time and seen.rough_time else _WIDEST_ZONE + 60
    seconds = {
        post.created_at.second for post in (twin, seen) if post.created_at.second or not post.rough_time
    }
    return len(seconds) <= 1 and abs((twin.created_at - seen.created_at).total_seconds()) <= furthest


def same_words(one: Post, other: Post) -> bool:
    return _words(one) == _words(other)


def merge(old: Post, seen: Post, *, imported: bool) -> Post:
    """The later edit wins. Between equals, the site as it is now beats an export."""
    seen_wins = _standing(seen, imported) >= _standing(old, old.from_export)
    winner, loser = (seen, old) if seen_wins else (old, seen)
    audience = max(winner.audience, loser.audience, key=_certainty)
    if audience.assumed and seen.audience.assumed:
        audience = seen.audience
    return winner.laid_over(loser).model_copy(update={"audience": audience})


def _standing(post: Post, imported: bool) -> tuple[int, bool, bool]:
    edited = post.edited_at and post.edited_at > post.created_at and int(post.edited_at.timestamp())
    return edited or 0, not imported, not post.rough_time


def _certainty(audience: Audience) -> int:
    return 0 if audience.scope == "unknown" else 1 if audience.assumed else 2


def _words(post: Post) -> str:
    words = _NOISE.sub("", unicodedata.normalize("NFKC", post.text)).casefold()
    return f"{'theirs' if post.kind == 'incidental' else 'mine'} {words}"


def _digest(time: int | str, words: str) -> str:
    return hashlib.sha256(f"{time} {words}".encode()).hexdigest()[:32]
