"""Builds the sample network from cast.toml and posts.toml. The same seed gives the same people."""

import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from itertools import combinations
from random import Random
from typing import Any

from whosees.demo.network import Member, Network, Status

Table = dict[str, Any]

FIRST_ID = 110_000_000_000_000_001
STRANGERS = 12
HIDDEN_LISTS = 6
ONE_WAY = 0.08
IN_TWO_CIRCLES = 0.1
CHANCE_MEETING = 0.003


def build_network(seed: int) -> Network:
    random, cast = Random(seed), _read("cast.toml")
    network = Network(Member(id=str(FIRST_ID), locked=True, **cast["user"]))
    circles = {
        circle["name"]: [_join(network, name, circle, cast, random) for name in _names(circle, cast, random)]
        for circle in cast["circles"]
    }
    _befriend_user(network, cast["circles"], circles, random)
    _introduce_friends(network, cast["circles"], circles, random)
    friends = network.friends
    for friend in random.sample(friends, HIDDEN_LISTS):
        friend.hide_collections = True
    for name in _names({"size": STRANGERS}, cast, random):
        stranger = _join(network, name, {}, cast, random)
        for friend in random.sample(friends, 8):
            _acquaint(network, stranger, friend, random)
    _write_posts(network, random)
    return network


def _read(name: str) -> Table:
    return tomllib.loads((files("whosees.demo") / name).read_text(encoding="utf-8"))


def _names(circle: Table, cast: Table, random: Random) -> Iterator[str]:
    named = circle.get("named", [])
    yield from named
    for given in random.sample(cast["given"].split(), circle["size"] - len(named)):
        yield f"{given} {random.choice(circle.get('surnames') or cast['family'].split())}"


def _join(network: Network, name: str, circle: Table, cast: Table, random: Random) -> Member:
    given, family = name.lower().split()
    number = len(network.members)
    wishes = [given] if name in circle.get("named", ()) else [f"{given}_{family}", f"{given}{number}"]
    # Not everyone says where they belong.
    about = random.choice(circle["bios"]) if circle and random.random() < 0.75 else ""
    member = Member(
        id=str(FIRST_ID + number),
        username=next(wish for wish in wishes if wish not in network.by_username),
        name=name,
        bio=f"{about} {random.choice(cast['asides'])}".strip(),
        fields=dict(circle["fields"]) if circle and random.random() < 0.6 else {},
        circle=circle.get("name"),
    )
    network.join(member)
    return member


def _befriend_user(
    network: Network, plans: list[Table], circles: dict[str, list[Member]], random: Random
) -> None:
    everyone = [(plan, member) for plan in plans for member in circles[plan["name"]]]
    random.shuffle(everyone)
    for plan, member in everyone:
        one_way = member.name not in plan["named"] and random.random() < plan.get("one_way", ONE_WAY)
        _acquaint(network, network.user, member, random, one_way=float(one_way))


def _introduce_friends(
    network: Network, plans: list[Table], circles: dict[str, list[Member]], random: Random
) -> None:
    chances = dict.fromkeys(combinations(network.friends, 2), CHANCE_MEETING)

    def set_chance(one: Member, other: Member, chance: float) -> None:
        chances[(one, other) if (one, other) in chances else (other, one)] = chance

    sociable = {friend: random.uniform(0.7, 1.3) for friend in network.friends}
    for plan in plans:
        members = circles[plan["name"]]
        for one, other in combinations(members, 2):
            set_chance(one, other, plan["density"] * sociable[one] * sociable[other])
        for one in random.sample(members, round(len(members) * IN_TWO_CIRCLES)):
            for other in circles[plan["meets"]]:
                set_chance(one, other, 0.18)
    for (one, other), chance in chances.items():
        if random.random() < chance:
            _acquaint(network, one, other, random)


def _acquaint(network: Network, one: Member, other: Member, random: Random, one_way: float = 0.2) -> None:
    first, second = random.sample([one, other], 2)
    network.follow(first, second)
    if random.random() >= one_way:
        network.follow(second, first)


def _write_posts(network: Network, random: Random) -> None:
    posts = _read("posts.toml")["posts"]
    now = datetime.now(UTC)
    keyed: dict[str, Status] = {}
    for age, post in reversed(list(enumerate(posts))):
        key = post.pop("key", None)
        links = {link: keyed[post.pop(link)] for link in ("answers", "quotes", "boosts") if link in post}
        status = Status(
            author=network.by_username[post.pop("by", network.user.username)],
            created_at=now - timedelta(hours=0.3 + 1.3 * age**2),
            favourites=random.randrange(18),
            poll=tuple(post.pop("poll", ())),
            **(post | links),
        )
        network.publish(status)
        if key:
            keyed[key] = status
