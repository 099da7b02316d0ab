import pytest

from e2e.bluesky.app import SERVER
from e2e.bluesky.conftest import site, stage
from e2e.conftest import browser, companion, page, playwright
from live.servers import bluesky

__all__ = ["browser", "companion", "page", "playwright", "site", "stage"]


@pytest.fixture(scope="package")
def network():
    with bluesky() as network:
        yield network


@pytest.fixture
def calls(network, browser, stage):
    """Lists the requests for the data server and hands them on, since an https page may not call loopback."""
    seen = []

    def forward(route, request):
        seen.append(request)
        path = request.url.removeprefix(SERVER)
        route.fulfill(response=route.fetch(url=str(network.http.base_url.join(path)), max_redirects=0))

    browser.context.route(f"{SERVER}/**", forward)
    return seen
