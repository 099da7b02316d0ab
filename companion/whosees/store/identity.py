"""Decides when two sightings are one post, and what is kept of each."""

import hashlib
import re
import unicodedata

from whosees.model.records import Audience, Post

# Sites and their exports shorten links, and space and punctuate, each in their own way.
_NOISE = re.compile(r"https?://\S+|[\W_]+")


def content_alias(post: Post) -> str:
    """A digest, because it outlives the post in a tombstone."""
    words = _NOISE.sub("", unicodedata.normalize("NFKC", post.text)).casefold()
    whose = "theirs" if post.kind == "incidental" else "mine"
    return hashlib.sha256(f"{int(post.created_at.timestamp())} {whose} {words}".encode()).hexdigest()[:32]


def merge(old: Post, seen: Post, *, imported: bool) -> Post:
    """The later edit wins. Between equals, the site as it is now beats an export."""
    old_time, seen_time = (int((post.edited_at or post.created_at).timestamp()) for post in (old, seen))
    seen_wins = seen_time > old_time or (seen_time == old_time and not imported)
    winner, loser = (seen, old) if seen_wins else (old, seen)
    audience = max(winner.audience, loser.audience, key=_certainty)
    return winner.laid_over(loser).model_copy(update={"audience": audience})


def _certainty(audience: Audience) -> int:
    return 0 if audience.scope == "unknown" else 1 if audience.assumed else 2
