"""Drives a real Chromium with the real extension, as a person would."""

import os
import re
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from whosees.daemon.server import listen, server_for
from whosees.demo.launch import QUIET_FLAGS, find_chromium
from whosees.model.paths import CHROMIUM_EXTENSION

BUILD = os.environ.get("WHOSEES_BUILD")
EXTENSION = Path(BUILD) / CHROMIUM_EXTENSION.name if BUILD else CHROMIUM_EXTENSION
AXE = Path(__file__).parent.parent / "extension/node_modules/axe-core/axe.min.js"
BADGE = "[data-whosees=badge]"
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def serving(app):
    """Yields the app's address."""
    server = server_for(app)
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def chromium(playwright, profile, extension=EXTENSION):
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        viewport={"width": 1280, "height": 860},
        args=[
            *QUIET_FLAGS,
            f"--disable-extensions-except={extension}",
            f"--load-extension={extension}",
            # Lets a test press the toolbar button.
            "--enable-unsafe-extension-debugging",
        ],
    )
    context.set_default_timeout(PATIENCE_MS)
    try:
        yield Browser(context)
    finally:
        context.close()


class Browser:
    def __init__(self, context):
        self.context = context
        self.id = urlsplit(self.worker.url).hostname
        self.url = f"chrome-extension://{self.id}"
        # The extension opens this by itself, and takes over any blank tab to do so.
        self.welcome = self.until(
            lambda: next((page for page in context.pages if "dashboard" in page.url), None)
        )

    @property
    def worker(self):
        workers = self.context.service_workers
        return workers[-1] if workers else self.context.wait_for_event("serviceworker")

    def until(self, condition):
        """Waits for a truthy result and returns it. Unlike a sleep, it lets browser events through."""
        for _ in range(PATIENCE_MS // 100):
            if result := condition():
                return result
            self.context.pages[0].wait_for_timeout(100)
        raise AssertionError("waited too long")

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return page

    def dashboard(self, route=""):
        return self.open(f"{self.url}/dashboard.html#{route}")

    def pair(self, code):
        """On the page that opens by itself once the extension is loaded."""
        page = self.welcome
        page.bring_to_front()
        page.get_by_label("Pairing code").fill(code)
        page.get_by_role("button", name="Pair", exact=True).click()
        expect(page.get_by_label("Pairing code")).to_be_hidden()
        page.goto("about:blank")

    def popup(self, over):
        """Playwright cannot reach a real popup, so the same page is opened in a tab behind `over`."""
        popup = self.context.new_page()
        popup.set_viewport_size({"width": 400, "height": 600})
        over.bring_to_front()
        popup.goto(f"{self.url}/popup.html")
        return popup

    def press_toolbar_button(self, page):
        session = self.context.browser.new_browser_cdp_session()
        tabs = session.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        tab = next(tab for tab in tabs if tab["url"] == page.url)
        session.send("Extensions.triggerAction", {"id": self.id, "targetId": tab["targetId"]})
        session.detach()

    def allow_when_asked(self, origin):
        """Stands in for "Allow" in the browser's own dialog. The extension must still ask."""
        with self.open("chrome://extensions") as settings:
            settings.evaluate(
                "args => chrome.developerPrivate.addHostPermission(...args)", [self.id, f"{origin}/*"]
            )

    def switch_on(self, page):
        address = urlsplit(page.url)
        self.allow_when_asked(f"{address.scheme}://{address.netloc}")
        page.bring_to_front()
        self.press_toolbar_button(page)
        popup = self.popup(page)
        with page.expect_event("load"):
            popup.get_by_role("button", name=f"Switch on for {address.netloc}").click()
        popup.close()
        self.close_real_popup()

    def close_real_popup(self):
        """A person's next click would close it. Left open, it goes on asking for the score."""
        session = self.context.browser.new_browser_cdp_session()
        for target in session.send("Target.getTargets")["targetInfos"]:
            if target["url"] == f"{self.url}/popup.html" and not target["attached"]:
                session.send("Target.closeTarget", {"targetId": target["targetId"]})
        session.detach()

    def run_job(self, page, name):
        """`name` is "Map my circles" or "Read my history"."""
        popup = self.popup(page)
        popup.get_by_role("button", name=f"Start: {name}").click()
        expect(popup.get_by_role("button", name=f"Update: {name}")).to_be_visible(timeout=3 * PATIENCE_MS)
        popup.close()

    def frame(self, page, view):
        """Our frame for "post", "prompt" or "draft"."""
        frame = self.until(
            lambda: next((frame for frame in page.frames if f"view={view}" in frame.url), None)
        )
        expect(frame.get_by_role("button", name="Close")).to_be_visible()
        # Clicks are ignored until the browser has confirmed that nothing covers the frame.
        expect(frame.locator("html")).to_have_attribute("data-covered", "false")
        return frame

    def badge_labels(self, page):
        """What each badge says to a screen reader, in page order. No script in the page can read these."""
        session = self.context.new_cdp_session(page)
        nodes = session.send("Accessibility.getFullAXTree")["nodes"]
        session.detach()
        names = (
            node.get("name", {}).get("value", "")
            for node in nodes
            if node.get("role", {}).get("value") == "button"
        )
        return [name.removeprefix("WhoSees: ") for name in names if name.startswith("WhoSees: ")]

    def settled_badges(self, page):
        def settled():
            labels = self.badge_labels(page)
            return (
                not any(re.match("Checking|Waiting|WhoSees has not read", label) for label in labels)
                and labels
            )

        return self.until(settled)

    def call(self, type, **fields):
        """Asks the companion as the dashboard would."""
        return self._tell_worker({"kind": "call", "request": {"type": type, **fields}})

    def answer(self, account, **answer):
        self._tell_worker(
            {"kind": "change", "change": {"type": "answered", "account": account, "answer": answer}}
        )

    def set_by_name(self, account, topic, allowed):
        people = [friend["person"] for friend in self.call("topic", account=account, topic=topic)["friends"]]
        allow = [person["id"] for person in people if person["name"] in allowed]
        self.answer(
            account,
            topic=topic,
            allow=allow,
            deny=[person["id"] for person in people if person["id"] not in allow],
        )

    def _tell_worker(self, message):
        page = self.open(f"{self.url}/popup.html")
        answer = page.evaluate("message => chrome.runtime.sendMessage(message)", message)
        page.close()
        assert "value" in answer, answer
        return answer["value"]


def serious_accessibility_faults(page):
    page.evaluate(AXE.read_text())
    faults = page.evaluate("axe.run().then(result => result.violations)")
    return [
        (fault["id"], [node["html"] for node in fault["nodes"]])
        for fault in faults
        if fault["impact"] in ("serious", "critical")
    ]
