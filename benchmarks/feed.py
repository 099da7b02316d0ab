"""Scrolls through a profile of the user's own posts, with the extension off and then on.

    python -m benchmarks.feed ../shared [--posts 2000]

Our main-thread time is the difference, painting included. The site's own time drifts by about as much as
ours, so there are several rounds. Badges are timed in the last quarter alone, which is left out of that
difference, since timing them costs time. Every post is new to the companion, and then, in a second scroll,
none is.
"""

import argparse
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.interfaces import settle
from benchmarks.tools import real_texts, show
from e2e.harness import chromium, serving
from tests.companion_process import CompanionProcess
from whosees.demo.network import Status
from whosees.demo.site import create_site

WATCH = """
window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
  .observe({type: 'longtask'});
"""
# One screen in a fifth of a second, which is faster than anyone reads.
SCROLL = """async rows => {
  const reached = () =>
    document.querySelectorAll('article')[rows - 1]?.getBoundingClientRect().top < innerHeight;
  while (!reached()) { scrollBy(0, innerHeight); await new Promise(done => setTimeout(done, 200)); }
}"""
# Runs in the content script's world, the only place from which a badge can be seen to settle.
TIME_BADGES = """
globalThis.waits = [];
const drawn = new WeakMap(), title = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'title');
new MutationObserver(records => records.forEach(({addedNodes}) =>
  addedNodes.forEach(node => drawn.set(node, performance.now()))))
  .observe(document, {subtree: true, childList: true});
Object.defineProperty(HTMLElement.prototype, 'title', {set(label) {
  title.set.call(this, label);
  if (this.timed || /Checking|Waiting|has not read/.test(label)) return;
  this.timed = true;
  queueMicrotask(() => {
    let node = this.getRootNode().host?.parentNode;
    while (node && !drawn.has(node)) node = node.parentNode;
    if (node) waits.push(performance.now() - drawn.get(node));
  });
}});
"""


def scroll(page, url, posts):
    page.goto(url)
    page.wait_for_selector("article")
    session, worlds = page.context.new_cdp_session(page), []
    session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    for domain in ("Runtime", "Performance"):
        session.send(f"{domain}.enable", {"timeDomain": "threadTicks"} if domain == "Performance" else {})
    ours = [world["id"] for world in worlds if world["name"] == "WhoSees"]

    def metric(name):
        return next(
            one["value"] for one in session.send("Performance.getMetrics")["metrics"] if one["name"] == name
        )

    page.evaluate(WATCH)
    busy, heap = 0, []
    for quarter in range(1, 5):
        for world in ours if quarter == 4 else ():
            session.send("Runtime.evaluate", {"expression": TIME_BADGES, "contextId": world})
        before = metric("TaskDuration")
        page.evaluate(SCROLL, posts * quarter // 4)
        busy += (metric("TaskDuration") - before) * 4 / 3 if quarter < 4 else 0
        session.send("HeapProfiler.collectGarbage")
        heap.append(metric("JSHeapUsedSize") / 1e6)
    for world in ours:
        waits = session.send(
            "Runtime.evaluate", {"expression": "waits", "contextId": world, "returnByValue": True}
        )
        show(
            f"from a post to its finished badge ({len(waits['result']['value'])} badges)",
            waits["result"]["value"],
        )
    long_tasks = page.evaluate("longTasks")
    print(f"  tasks over 50 ms: {len(long_tasks)}; main thread {1000 * busy / posts:.2f} ms a post")
    return 1000 * busy / posts, heap


def compare(options):
    app = create_site(rate_limit=10**6)
    network, now = app.state.network, datetime.now(UTC)
    for number, text in enumerate(real_texts(options.shared)[: options.posts]):
        network.publish(Status(network.user, now + timedelta(seconds=number), text))
    with (
        tempfile.TemporaryDirectory() as scratch,
        CompanionProcess(Path(scratch)) as companion,
        serving(app) as site,
        sync_playwright() as playwright,
        chromium(playwright, Path(scratch) / "profile") as browser,
    ):
        browser.pair(companion.printed_code())
        settle(companion.process.pid)
        page, profile = browser.open(site), f"{site}/@{network.user.username}"
        print("Extension off")
        time_off, heap_off = scroll(page, profile, options.posts)
        browser.switch_on(page)
        print("Extension on")
        time_on, heap_on = scroll(page, profile, options.posts)
        print("Extension on, every post checked before")
        time_again, _ = scroll(page, profile, options.posts)
    extra = ", ".join(f"{on - off:.1f}" for on, off in zip(heap_on, heap_off, strict=True))
    print(f"Ours: {time_on - time_off:.2f} ms of main thread a post; heap after each quarter {extra} MB")
    return time_on - time_off, time_again - time_off


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--posts", type=int, default=2_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    rounds = [compare(options) for _ in range(options.rounds)]
    for name, ours in zip(("New posts", "Checked before"), zip(*rounds, strict=True), strict=True):
        print(f"{name}: median {median(ours):.2f} ms a post, from {min(ours):.2f} to {max(ours):.2f}")


if __name__ == "__main__":
    main()
