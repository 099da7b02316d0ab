import pytest
from playwright.sync_api import sync_playwright

from e2e.harness import chromium, serving
from tests.companion_process import CompanionProcess
from whosees.demo.site import create_site


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def companion(tmp_path):
    with CompanionProcess(tmp_path) as process:
        yield process
    assert "failed with" not in process.output, process.output


@pytest.fixture
def site_app():
    """Override this for a sample network with other options."""
    return create_site()


@pytest.fixture
def site(site_app):
    with serving(site_app) as url:
        yield url


@pytest.fixture
def browser(playwright, tmp_path):
    with chromium(playwright, tmp_path / "profile") as browser:
        yield browser


@pytest.fixture
def page(companion, site, browser):
    """The sample network's home page, paired and switched on."""
    browser.pair(companion.printed_code())
    page = browser.open(site)
    browser.switch_on(page)
    return page
