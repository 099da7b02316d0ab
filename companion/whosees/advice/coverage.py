"""How much a score has seen, and what it could not check."""

from collections.abc import Sequence

from whosees.advice.context import Context
from whosees.advice.views import Coverage
from whosees.advice.words import count_of


def coverage(contexts: Sequence[Context]) -> Coverage:
    ledgers = [context.board.ledger for context in contexts]
    channels = [entry for ledger in ledgers for entry in ledger.items_by_channel.items()]
    posts = sum(count for channel, count in channels if channel.kind in ("post", "comment"))
    unknown = sum(count for channel, count in channels if channel.audience.scope == "unknown")
    assumed = sum(count for channel, count in channels if channel.audience.assumed)
    pending = sum(len(ledger.items) - len(ledger.readings) for ledger in ledgers)
    unreadable = sum(ledger.unreadable for ledger in ledgers)
    pictures = sum(ledger.pictures for ledger in ledgers)
    unnamed = sum(context.board.viewers.unnamed_count for context in contexts)
    counts = [context.account.post_count if context.account else None for context in contexts]
    on_site = sum(filter(None, counts)) if counts and None not in counts else None
    if on_site is not None and on_site > posts:
        sentence = f"Seen {posts:,} of your {count_of(on_site, 'post')}."
    else:
        sentence = f"Seen {count_of(posts, 'post')}."
    gaps = (
        (pending, f"{count_of(pending, 'item')} waiting to be checked."),
        (unreadable, f"{count_of(unreadable, 'post')} not checked: WhoSees cannot read the language."),
        (pictures, f"{count_of(pictures, 'picture')} not checked."),
        (unknown, f"{count_of(unknown, 'item')} with an unknown audience, counted as public."),
        (assumed, f"{count_of(assumed, 'item')} with an assumed audience. Serious findings count as public."),
        (unnamed, f"{count_of(unnamed, 'friend or follower', 'friends or followers')} not seen yet."),
    )
    return Coverage(
        posts=posts,
        posts_on_site=on_site,
        pending=pending,
        unreadable=unreadable,
        pictures=pictures,
        unknown_audience=unknown,
        assumed_audience=assumed,
        people=sum(len(context.people) for context in contexts),
        sentence=sentence,
        notes=[note for count, note in gaps if count],
    )
