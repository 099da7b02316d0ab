import pytest

from e2e.bluesky.app import ORIGIN
from e2e.stage import Stage


@pytest.fixture
def stage(browser):
    return Stage(browser.context, ORIGIN)


@pytest.fixture
def site(stage):
    return f"{ORIGIN}/"
