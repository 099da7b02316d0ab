"""Frame times of the dashboard's friend map, in headless Chromium with the built extension.

python -m benchmarks.friend_map [--friends 2000] [--pixel-ratio 1]

Each gesture sends one input event a frame. "gap" is the time between frames: 16.7 ms at 60 a second.
"CPU" is the time a frame in all of the browser's processes, which other work on the machine disturbs less.
Without a graphics card it includes painting and compositing.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from e2e.harness import chromium
from e2e.invented_friends import network, open_wizard
from tests.companion_process import CompanionProcess

FRAMES = 180
GESTURE = """async ([gesture, frames]) => {
  const canvas = document.querySelector("canvas[role=application]");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    const turn = frame / 15;
    const at = {
      clientX: left + width * (0.5 + 0.3 * Math.sin(turn)),
      clientY: top + height * (0.5 + 0.3 * Math.sin(turn / 2)),
    };
    if (gesture === "zoom") {
      canvas.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: -30 * Math.sin(turn) }));
    } else if (gesture !== "idle") {
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1 }));
    }
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, place) => time - times[place]);
}"""


def cpu_ms(session: CDPSession) -> float:
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(float(process["cpuTime"]) for process in processes)


def measure(page: Page, session: CDPSession, gesture: str) -> None:
    before = cpu_ms(session)
    gaps = page.evaluate(GESTURE, [gesture, FRAMES])
    cpu = (cpu_ms(session) - before) / FRAMES
    median, slow = statistics.median(gaps), statistics.quantiles(gaps, n=20)[-1]
    print(f"{gesture:6} gap median {median:5.1f} ms, 95th percentile {slow:5.1f} ms; CPU {cpu:4.1f} ms")


def run(page: Page, pixel_ratio: float) -> None:
    screen = {"width": 1280, "height": 1000, "deviceScaleFactor": pixel_ratio, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", screen)
    session = page.context.browser.new_browser_cdp_session()
    page.get_by_role("tab", name="Circles").click()
    canvas = page.get_by_role("application")
    canvas.hover()
    page.wait_for_timeout(1000)
    for gesture in "idle", "hover", "zoom":
        measure(page, session, gesture)
    canvas.press("0")
    page.mouse.down()
    measure(page, session, "drag")
    page.mouse.up()
    page.wait_for_timeout(1000)
    before = cpu_ms(session)
    canvas.press("0")
    page.wait_for_timeout(1000)
    print(f"redrawing every line once the map rests: CPU {cpu_ms(session) - before:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--friends", type=int, default=2000)
    parser.add_argument("--pixel-ratio", type=float, default=1)
    options = parser.parse_args()
    observation = network(options.friends, groups=12, links_each=15)
    print(f"{options.friends:,} friends, {len(observation['edges']):,} connections")
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        CompanionProcess(Path(folder)) as companion,
        chromium(playwright, Path(folder) / "profile") as browser,
    ):
        browser.pair(companion.printed_code())
        run(open_wizard(browser, {"site": "facebook", "id": "robin"}, observation), options.pixel_ratio)


if __name__ == "__main__":
    main()
