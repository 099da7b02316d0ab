"""Turns who may know each topic into few, short friend lists."""

from collections.abc import Mapping
from dataclasses import dataclass

from whosees.model.taxonomy import TOPICS

People = frozenset[str]


@dataclass(frozen=True, slots=True)
class Recipe:
    """The audience for one topic: these lists alone, or all friends except them."""

    lists: tuple[str, ...]
    excluding: bool


def list_name(topic: str, excluding: bool) -> str:
    """The site sees the name, so it says nothing of the topic.

    A name never changes its meaning, since whoever joins a list can see what was shared with it.
    """
    return f"{'Except' if excluding else 'Share'} {list(TOPICS).index(topic) + 1}"


def plan_lists(
    friends: People, denied: Mapping[str, People], on_site: Mapping[str, People | None]
) -> tuple[dict[str, People], dict[str, Recipe]]:
    """The lists by name, and a recipe for each topic that splits the friends.

    `on_site` has the lists that are there already, with their members where those have been seen.
    """
    lists: dict[str, People] = {}
    recipes: dict[str, Recipe] = {}
    sides = {topic: {True: out & friends, False: friends - out} for topic, out in denied.items()}
    splitting = [topic for topic in TOPICS if topic in sides and all(sides[topic].values())]

    def has_list(topic: str) -> list[bool]:
        return [excluding for excluding in (False, True) if list_name(topic, excluding) in on_site]

    # Lists on the site first, then the shortest, from which longer ones can often be put together.
    for topic in sorted(
        splitting, key=lambda topic: (not has_list(topic), min(map(len, sides[topic].values())))
    ):
        choices = has_list(topic) or sorted((False, True), key=lambda side: len(sides[topic][side]))
        known = {name: members for name, members in on_site.items() if members} | lists
        recipe = None if has_list(topic) else _from_known(sides[topic], choices, known)
        if recipe:
            lists |= {name: known[name] for name in recipe.lists}
        else:
            recipe = Recipe((list_name(topic, choices[0]),), choices[0])
            lists[recipe.lists[0]] = sides[topic][choices[0]]
        recipes[topic] = recipe
    return lists, recipes


def _from_known(
    sides: Mapping[bool, People], choices: list[bool], known: Mapping[str, People]
) -> Recipe | None:
    for excluding in choices:
        wanted, left, used = sides[excluding], set(sides[excluding]), []
        for name in sorted(known, key=lambda name: -len(known[name])):
            if known[name] <= wanted and known[name] & left:
                used.append(name)
                left -= known[name]
        if not left:
            return Recipe(tuple(used), excluding)
    return None
