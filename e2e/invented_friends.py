"""Accounts with any number of invented friends, handed to the companion as a site's reader would."""

import random
from itertools import product
from string import ascii_uppercase

from playwright.sync_api import expect

FIRST = [
    "Ada", "Ben", "Chloé", "Dev", "Elif", "Femi", "Gus", "Hana", "Ivo", "Jun",
    "Kira", "Leo", "Maya", "Nils", "Omar", "Pia", "Raj", "Sofia", "Tom", "Uma",
]  # fmt: skip
MIDDLE = ["", *(f"{letter}. " for letter in ascii_uppercase)]
LAST = ["Abara", "Berg", "Costa", "Diaz", "Eze", "Fox", "Gill", "Holt", "Ito", "Jain"]
NAMES = [f"{first} {middle}{last}" for middle, last, first in product(MIDDLE, LAST, FIRST)]
GROUPS = [
    "Hospital", "Choir", "Library", "Bakery", "Rowing", "Allotment",
    "Theatre", "Museum", "Nursery", "Harbour", "Studio", "Brewery",
]  # fmt: skip


def friend(number, groups):
    return {
        "id": f"friend-{number}",
        "name": NAMES[number],
        "url": f"https://social.example/friend-{number}",
        "follows_me": True,
        "followed_by_me": True,
        "fields": {"work": [GROUPS[number % groups]]},
    }


def network(size, groups=4, links_each=8):
    """Friend number n is in group n % groups, and so are most of the people they know."""
    chance = random.Random(0)
    pairs = {
        (
            one,
            chance.randrange(one % groups, size, groups)
            if chance.random() < 0.96
            else chance.randrange(size),
        )
        for one in range(size)
        for _ in range(links_each)
    }
    return {
        "account": {"name": "Robin Vale", "handle": f"robin{size}"},
        "people": [friend(number, groups) for number in range(size)],
        "edges": [[f"friend-{one}", f"friend-{other}"] for one, other in sorted(pairs) if one != other],
    }


def change(page, type, account, **fields):
    """`page` is one of the extension's own."""
    message = {"kind": "change", "change": {"type": type, "account": account, **fields}}
    answer = page.evaluate("message => chrome.runtime.sendMessage(message)", message)
    assert "value" in answer, answer


def open_wizard(browser, account, observation):
    page = browser.dashboard("wizard")
    change(page, "observed", account, observation=observation)
    page.reload()
    expect(page.get_by_role("heading", name="Who should see what")).to_be_visible()
    return page
