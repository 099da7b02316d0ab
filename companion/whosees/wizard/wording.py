"""The wizard's sentences."""

from whosees.circles.graph import FriendGraph
from whosees.wizard.settings import Settings

_BLANKET = {"anyone": "Anyone may know", "friends": "All your friends may know", "no_one": "No one may know"}


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def progress(settings: Settings) -> str:
    if settings.stance is None:
        return "Not set yet."
    waiting = int(settings.waiting.sum())
    held = f" {_count(waiting, 'new friend')} left out until you confirm." if waiting else ""
    if settings.stance != "some":
        exceptions = int((settings.proposed == (settings.stance == "no_one")).sum())
        return f"{_BLANKET[settings.stance]}{f', except {exceptions:,}' if exceptions else ''}.{held}"
    if not len(settings.never):
        return "No friends seen yet."
    if settings.answered.all():
        return "You have answered for every friend."
    if not settings.given:
        return "No answers yet."
    percent = min(round(100 * settings.accuracy), 99)
    stop = " You can stop here." if settings.enough else ""
    return f"About {percent}% right, {_count(int(settings.unsure.sum()), 'friend')} unsure.{stop}{held}"


def basis(graph: FriendGraph) -> str:
    if not graph.size:
        return "No friends seen yet."
    if graph.connections:
        friends = _count(graph.size, "friend")
        return f"Circles come from {_count(graph.connections, 'connection')} among your {friends}."
    sources = ["their profiles"] * bool(graph.traits.nnz) + ["who appears in your posts together"] * bool(
        graph.links.nnz
    )
    rest = f"circles come from {' and '.join(sources)}" if sources else "there are no circles yet"
    return f"No connections seen between your friends, so {rest}. Expect more questions."
