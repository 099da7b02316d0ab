import pytest

from e2e.stage import Stage
from e2e.x.app import ORIGIN


@pytest.fixture
def stage(browser):
    return Stage(browser.context, ORIGIN)


@pytest.fixture
def site(stage):
    return f"{ORIGIN}/"
