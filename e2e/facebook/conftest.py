"""Fixtures for the mock Facebook, which is served under Facebook's own host name and never from the network.

`page` is its home page, paired and switched on. `facebook` is its state (`friends`, `lists`, `posts`,
`mutuals`), which a test may change before it opens a page. `gate.requests` is everything that the browser
asked for. `stored.once(ME["id"], condition)` waits for the companion to hold something.

To use the list editor, from a test in this folder:

    page.goto(f"{ORIGIN}/friends/list")        # lets the companion meet all 16 friends; two are "Jo Weber"
    page.goto(f"{ORIGIN}/friends/friendlist")  # fill "Name der Liste", press "Liste erstellen"; or:
    page.goto(f"{ORIGIN}/lists/7001/")         # the list "Familie"
    page.get_by_role("button", name="Hinzufügen/Entfernen").click()

The dialog has a `role="checkbox"` row for each friend, with a name and no id. Six show at a time in `.rows`,
which scrolls. "Speichern" saves, and `facebook.lists["7001"]["members"]` then has the result.
"""

import pytest

from e2e.facebook.gate import Gate
from e2e.facebook.mock import MockFacebook
from e2e.facebook.shapes import ORIGIN
from e2e.facebook.stored import Stored


@pytest.fixture
def facebook():
    return MockFacebook()


@pytest.fixture
def gate(browser, facebook):
    return Gate(browser.context, facebook)


@pytest.fixture
def site(gate):
    return f"{ORIGIN}/"


@pytest.fixture
def stored(browser):
    return Stored(browser)
