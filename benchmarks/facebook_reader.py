"""Main-thread CPU time that the extension adds to Facebook's largest captured reply.

    python -m benchmarks.facebook_reader <folder of captures>

The six posts of the timeline capture come as one streamed reply. The page fetches it under a name that is
read, and under one that is not. The difference, over however many tasks, is the extension's.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import CDPSession, Page, sync_playwright

from e2e.facebook import shapes
from e2e.facebook.gate import Gate
from e2e.facebook.stored import Stored
from e2e.harness import chromium
from tests.companion_process import CompanionProcess

ROUNDS = 7
SEND = "body => fetch('/api/graphql/', {method: 'POST', body}).then(reply => reply.text()).then(() => {})"


class Timeline:
    def __init__(self, capture: Path) -> None:
        nodes = [data["node"] for data in json.loads(capture.read_text())]
        stories = [
            node if "actors" in node else node["timeline_list_feed_units"]["edges"][0]["node"]
            for node in nodes
        ]
        self.me = stories[0]["actors"][0]
        self.body = shapes.lines(shapes.streamed_feed(stories))

    def document(self, *_: object) -> str:
        return str(shapes.embedded(self.me, {}))

    def reply(self, *_: object) -> str:
        return str(self.body)


def milliseconds(page: Page, session: CDPSession, operation: str) -> float:
    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    before = spent()
    page.evaluate(SEND, urlencode({"fb_api_req_friendly_name": operation}))
    page.wait_for_timeout(1000)
    return (spent() - before) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("captures", type=Path)
    timeline = Timeline(parser.parse_args().captures / "sites/facebook/timeline_payloads_2026.json")
    with (
        tempfile.TemporaryDirectory() as folder,
        CompanionProcess(Path(folder)) as companion,
        sync_playwright() as playwright,
        chromium(playwright, Path(folder) / "profile") as browser,
    ):
        Gate(browser.context, timeline)
        browser.pair(companion.printed_code())
        page = browser.open(f"{shapes.ORIGIN}/")
        browser.switch_on(page)
        session = browser.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        unread = statistics.median(milliseconds(page, session, "UnreadQuery") for _ in range(ROUNDS))
        added = [milliseconds(page, session, "CometNewsFeedPaginationQuery") - unread for _ in range(ROUNDS)]
        Stored(browser).once(timeline.me["id"], lambda me: me.posts)
    size = len(timeline.body) / 1000
    print(f"{size:.0f} kB: median {statistics.median(added):.1f} ms, most {max(added):.1f} ms")


if __name__ == "__main__":
    main()
