"""Where an export's photos were taken, and what a place that keeps coming back suggests."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from whosees.inference.mechanism import Presence
from whosees.inference.places import resolve_place
from whosees.model.findings import Finding, Strength
from whosees.model.items import PHOTO_IN, Item

# A holiday fills many days too, but not in several different weeks.
_FEWEST_WEEKS = 3
_WORKING_HOURS = range(9, 18)
_MOSTLY = 0.8
_MOST_CONFIDENT = 0.9


class Photos:
    per_item = False

    def infer(self, presence: Presence) -> Iterator[Finding]:
        taken: dict[str, list[tuple[datetime, Item]]] = defaultdict(list)
        for item in presence.items:
            if item.kind == "photo" and item.created_at:
                taken[item.text.removeprefix(PHOTO_IN)].append((item.created_at, item))
        weeks = {place: len({time.isocalendar()[:2] for time, _ in taken[place]}) for place in taken}
        usual = sorted((place for place in taken if weeks[place] >= _FEWEST_WEEKS), key=lambda p: -weeks[p])
        at_work = [
            place
            for place in usual
            if sum(_is_working_time(time) for time, _ in taken[place]) >= _MOSTLY * len(taken[place])
        ]
        home = next((place for place in usual if place not in at_work), None)
        for place, photos in taken.items():
            _, latest = max(photos, key=lambda photo: photo[0])
            yield _finding("visited_places", place, 0.95, latest, "stated")
            if place in usual:
                guess = "work_location" if place in at_work else "favourite_places"
                confidence = _MOST_CONFIDENT * weeks[place] / (weeks[place] + 2)
                yield _finding("home_location" if place == home else guess, place, confidence, latest, "clue")


def _is_working_time(time: datetime) -> bool:
    """A photo's time is on the clock of the place where it was taken."""
    return time.weekday() < 5 and time.hour in _WORKING_HOURS


def _finding(attribute: str, place: str, confidence: float, photo: Item, strength: Strength) -> Finding:
    value = resolve_place(place) or place
    return Finding(attribute, value, confidence, photo.id, len(PHOTO_IN), len(photo.text), strength=strength)
