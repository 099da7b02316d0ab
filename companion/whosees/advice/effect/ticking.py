"""Decides which rows of a site's list editor to tick. At any doubt it stops."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from whosees.advice.effect.views import RowsToTick
from whosees.model.base import Record
from whosees.model.records import Id, Label, Person


class EditorRow(Record):
    name: Label
    id: Id | None
    ticked: bool | None


def rows_to_tick(rows: Sequence[EditorRow], members: set[str], friends: Iterable[Person]) -> RowsToTick:
    """`members` and `friends` have the site's ids."""
    by_name = defaultdict(set)
    for friend in friends:
        by_name[_folded(friend.name)].add(friend.id)
    shown = [_folded(row.name) for row in rows]
    places: list[int] = []
    for place, row in enumerate(rows):
        candidates = {row.id} if row.id else by_name[shown[place]]
        if not candidates & members or row.ticked:
            continue
        if row.ticked is None:
            doubt = f"WhoSees cannot tell whether {row.name} is ticked, so it stopped there."
        elif not row.id and (len(candidates) > 1 or shown.count(shown[place]) > 1):
            doubt = f"More than one friend is called {row.name}, so WhoSees stopped there."
        else:
            places.append(place)
            continue
        return RowsToTick(
            places=places, doubt=f"{doubt} Please decide that one yourself, then scroll past it."
        )
    return RowsToTick(places=places, doubt=None)


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
