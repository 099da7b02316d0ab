"""Times the websocket, the popup, the composer, the dashboard and the command line, with a real companion.

    python -m benchmarks.interfaces ../shared [--posts 20000] [--friends 2000]

Linux only, as it reads memory and CPU time from /proc.
"""

import argparse
import itertools
import os
import re
import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.tools import milliseconds, real_texts, show
from e2e.harness import chromium, serving
from e2e.invented_friends import change, network
from e2e.sample import composer
from tests.companion_process import CompanionProcess, until
from whosees.daemon.client import Credentials, open_client
from whosees.demo.site import create_site

ROUNDS = 15
BATCH = 500
# Notes when the page's words last changed, and when the user last acted.
STOPWATCH = """
new MutationObserver(() => {
  window.changedAt = Date.now();
  if (document.querySelector('.dial')) window.filledAfter ??= performance.now();
}).observe(document, {subtree: true, childList: true, characterData: true});
for (const type of ['input', 'click']) addEventListener(type, () => { window.actedAt = Date.now(); }, true);
"""


def post(number, text):
    when = datetime.now(UTC) - timedelta(hours=4 * number)
    audience = {"scope": "followers" if number % 3 else "public"}
    return {"id": str(number), "text": text, "created_at": when.isoformat(), "audience": audience}


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def settle(pid, quiet_seconds=4):
    """Waits until the companion has nothing left to do."""

    def resting():
        before = cpu_seconds(pid)
        time.sleep(quiet_seconds)
        return cpu_seconds(pid) - before < 0.01 * quiet_seconds

    until(resting, 900)


def fill(client, account, texts, posts, friends):
    numbers = itertools.count(1)

    def deliver(type, **fields):
        client.deliver(next(numbers), {"type": type, "account": account, **fields})

    deliver("observed", observation=network(friends, groups=12))
    deliver("answered", answer={"topic": "health", "stance": "some"})
    for turn in range(10):
        asked = client.call("question", account=account, topic="health")["question"]
        ids = [person["id"] for person in asked["people"]]
        answer = (
            {"never": []}
            if asked["kind"] == "never"
            else {"topic": "health", "allow" if turn % 2 else "deny": ids}
        )
        deliver("answered", answer=answer)
    records = [post(number, texts[number % len(texts)]) for number in range(posts)]
    start = time.perf_counter()
    for at in range(0, posts, BATCH):
        deliver("observed", observation={"posts": records[at : at + BATCH]})
    print(f"  stored {posts / (time.perf_counter() - start):,.0f} records a second, while checking them")
    until(lambda: time.sleep(0.5) or not client.call("summary", account=account)["coverage"]["pending"], 900)
    print(f"  all checked after {time.perf_counter() - start:.1f} s")


def time_calls(client, account, texts):
    calls = {
        "badges": lambda turn: {"posts": [str(number) for number in range(turn, turn + 20)]},
        "check_draft": lambda turn: {"text": texts[-1 - turn], "audience": {"scope": "public"}},
        **dict.fromkeys(("summary", "question", "violations", "tree", "fix_plan", "site_plan"), lambda _: {}),
    }
    for name, fields in calls.items():
        times = [
            milliseconds(partial(client.call, name, account=account, **fields(turn)))
            for turn in range(ROUNDS)
        ]
        show(f"websocket: {name}", times)


def until_still(page, acted=None):
    """From the user's last action to the last change that followed from it."""
    page.wait_for_timeout(700)
    return page.evaluate("window.changedAt") - (acted or page).evaluate("window.actedAt")


def time_pages(browser, page, account):
    times = []
    for _ in range(ROUNDS):
        popup = browser.popup(page)
        popup.wait_for_timeout(500)
        times.append(browser.until(partial(popup.evaluate, "window.filledAfter")))
        popup.close()
    show("popup: from opening to filled", times)

    page.bring_to_front()
    composer(page).fill("Hello")
    draft, times = browser.frame(page, "draft"), []
    for turn in range(ROUNDS):
        composer(page).fill(f"My wife and I are away until Friday, so ring +44 20 7946 09{turn:02}")
        times.append(until_still(draft, page))
    show("composer: from the last key to the warning", times)
    composer(page).fill("")

    dashboard, times = browser.dashboard("sensitivity"), []
    slider = dashboard.get_by_role("slider", name=re.compile("^About you"))
    score = dashboard.get_by_text("this account's exposure is")
    for turn in range(ROUNDS):
        before = score.inner_text()
        slider.fill(str(100 - 80 * (turn % 2)))
        times.append(until_still(dashboard))
        if score.inner_text() == before:
            raise SystemExit("The score did not move, so there is no change to time.")
    show("dashboard: a sensitivity change", times)

    dashboard.goto(f"{browser.url}/dashboard.html#view-as")
    viewers, times = dashboard.get_by_role("group", name="Whose eyes").get_by_role("button"), []
    for turn in range(ROUNDS):
        (viewers.first if turn % 2 else viewers.last).click()
        times.append(until_still(dashboard))
    show("dashboard: view as", times)

    dashboard.goto(f"{browser.url}/dashboard.html#overview")
    times = []
    for turn in range(ROUNDS):
        dashboard.wait_for_timeout(300)
        dashboard.evaluate("window.actedAt = Date.now()")
        new = post(-1 - turn, f"My card number is 4111 1111 1111 1111, and this is note {turn}")
        change(dashboard, "observed", account, observation={"posts": [new]})
        times.append(until_still(dashboard))
    show("dashboard: a new post, checked and in the score", times)


def time_process(companion, credentials):
    pid = companion.process.pid
    settle(pid, 25)
    before = cpu_seconds(pid)
    time.sleep(20)
    peak = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    print(f"  idle: {100 * (cpu_seconds(pid) - before) / 20:.2f}% of a core; peak memory {peak:.0f} MB")
    for command in ("--help", "status"):
        show(f"whosees {command}", [milliseconds(partial(companion.run, command)) for _ in range(ROUNDS)])
    show(
        "whosees check", [milliseconds(lambda: companion.run("check", "My wife has left")) for _ in range(3)]
    )
    greeted, scored = [], []
    for _ in range(5):
        companion.stop()
        start = time.perf_counter()
        companion.start()
        with open_client(credentials) as client:
            greeted.append(1000 * (time.perf_counter() - start))
            client.call("home")
            scored.append(1000 * (time.perf_counter() - start))
    show("from start to the end of the handshake", greeted)
    show("from start to the first score", scored)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--posts", type=int, default=20_000)
    parser.add_argument("--friends", type=int, default=2_000)
    options = parser.parse_args()
    print(f"{options.posts:,} posts and {options.friends:,} friends")
    texts, app = real_texts(options.shared), create_site()
    with (
        tempfile.TemporaryDirectory() as scratch,
        CompanionProcess(Path(scratch)) as companion,
        serving(app) as site,
    ):
        account = {"site": "mastodon", "id": f"{app.state.network.user.id}@{site.removeprefix('http://')}"}
        with open_client(Credentials.of_code(companion.printed_code())) as client:
            settle(companion.process.pid)
            fill(client, account, texts, options.posts, options.friends)
            settle(companion.process.pid, 4 + options.posts / 1000)
            time_calls(client, account, texts)
        with sync_playwright() as playwright, chromium(playwright, Path(scratch) / "profile") as browser:
            browser.context.add_init_script(STOPWATCH)
            browser.pair(companion.new_code())
            page = browser.open(site)
            browser.switch_on(page)
            settle(companion.process.pid)
            time_pages(browser, page, account)
        time_process(companion, client.credentials)


if __name__ == "__main__":
    main()
