"""Either half can go away at any moment, and nothing is lost or doubled."""

import json
import subprocess
import threading

from playwright.sync_api import expect
from websockets.sync.server import serve

from e2e.harness import BADGE, EXTENSION, chromium, serving
from e2e.invented_friends import change
from e2e.sample import composer, post_with
from tests.companion_process import until
from whosees.daemon.client import Credentials, open_client
from whosees.demo.launch import browser_command, find_chromium, prepare_extension

VAULT = """() => new Promise(done => {
  const opening = indexedDB.open('whosees');
  opening.onsuccess = () => {
    const reading = opening.result.transaction('outbox').objectStore('outbox').getAll();
    reading.onsuccess = () => done(reading.result.map(atob));
  };
})"""
FILL_THE_QUEUE = """async account => {
  const post = {text: 'x'.repeat(100_000), created_at: '2026-01-01T00:00:00Z'};
  const change = {type: 'observed', account, observation: {posts: Array(80).fill(post)}};
  for (let sent = 1; sent < 10; sent++)
    if ((await chrome.runtime.sendMessage({kind: 'change', change})).code === 'queue_full') return sent;
}"""


def publish(page, text):
    page.bring_to_front()
    composer(page).fill(text)
    page.get_by_role("button", name="Post", exact=True).click()
    expect(post_with(page, text).locator(BADGE)).to_have_count(1)


def times_stored(client, text):
    return client.call("export")["document"].count(text)


def kill_worker(page):
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()


def test_the_queue_outlives_the_worker_and_gives_nothing_to_an_impostor(browser, page, companion):
    browser.settled_badges(page)
    [account] = browser.call("home")["accounts"]
    companion.stop(kill=True)
    publish(page, "Queued in the dark")
    popup = browser.popup(page)
    assert not any("Queued" in sealed for sealed in browser.until(lambda: popup.evaluate(VAULT)))
    kill_worker(popup)

    heard = []

    def impostor(link):
        for message in link:
            heard.append(json.loads(message))
            link.send(json.dumps({"type": "challenge", "nonce": "0" * 32, "proof": "0" * 64}))

    with serve(impostor, "127.0.0.1", companion.port) as server:
        threading.Thread(target=server.serve_forever).start()
        expect(popup.get_by_role("heading", name="Pair this browser again")).to_be_visible()
    assert {frozenset(message) for message in heard} == {frozenset({"protocol", "browser", "nonce"})}

    assert popup.evaluate(FILL_THE_QUEUE, account["key"]) == 5
    answer = {
        "type": "answered",
        "account": account["key"],
        "answer": {"topic": "health", "stance": "no_one"},
    }
    assert "value" in popup.evaluate("change => chrome.runtime.sendMessage({kind: 'change', change})", answer)
    popup.reload()
    expect(popup.get_by_role("alert")).to_contain_text("no more room")

    companion.start()
    expect(popup.get_by_role("status")).to_have_text("Connected")
    kill_worker(popup)
    with open_client(Credentials.of_code(companion.new_code())) as client:
        browser.until(lambda: client.call("collected", account=account["key"])["answers"] == 1)
        assert times_stored(client, "Queued in the dark") == 1
        for turn in range(3):
            kill_worker(popup)
            publish(page, f"After kill {turn}")
        browser.until(lambda: [times_stored(client, f"After kill {turn}") for turn in range(3)] == [1, 1, 1])
    browser.settled_badges(page)


def test_open_tabs_go_on_after_an_update(browser, page):
    labels = browser.settled_badges(page)
    page.evaluate("window.neverReloaded = true")
    errors = []
    page.on("pageerror", errors.append)
    [account] = browser.call("home")["accounts"]
    renamed = {"account": {"name": "Renamed since", "handle": account["handle"]}}
    change(browser.dashboard(), "observed", account["key"], observation=renamed)
    settings = browser.open("chrome://extensions")
    settings.evaluate("chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})")
    old = page.locator(BADGE).first.element_handle()
    settings.evaluate("id => chrome.developerPrivate.reload(id)", browser.id)
    page.bring_to_front()
    browser.until(
        lambda: not old.evaluate("badge => badge.isConnected") and browser.badge_labels(page) == labels
    )
    assert browser.call("home")["accounts"][0]["name"] == "Renamed since"
    publish(page, "Ring me on +44 20 7946 0958")
    browser.until(lambda: "phone number" in browser.badge_labels(page)[0])
    assert (page.evaluate("window.neverReloaded"), errors) == (True, [])


def test_two_browsers_at_once(playwright, tmp_path, browser, page, companion, site):
    with chromium(playwright, tmp_path / "second") as second:
        second.pair(companion.new_code())
        other = second.open(site)
        second.switch_on(other)
        publish(page, "From the first browser")
        publish(other, "From the second browser")
        assert "street address" in " ".join(second.settled_badges(other))
        with open_client(Credentials.of_code(companion.new_code())) as client:
            texts = ("From the first", "From the second", "Housewarming")
            browser.until(lambda: [times_stored(client, text) for text in texts] == [1, 1, 1])


def requests_in(net_log):
    """Chromium writes one event a line, and may end before it closes the JSON around them."""
    lines = net_log.read_text().split(",\n")[1:-1]
    events = [json.loads(line)["params"] for line in lines if '"initiator"' in line and '"url"' in line]
    # Chromium's own background requests have no origin as their initiator.
    return [event["url"] for event in events if "://" in event["initiator"]]


def test_a_real_idle_with_no_debugger_and_nothing_contacted_but_loopback(tmp_path, companion, site_app):
    @site_app.middleware("http")
    async def move_on_after_idling(request, answer):
        response = await answer(request)
        if request.url.path == "/":
            response.headers["Refresh"] = "40; url=/@nora/followers"
        return response

    log = tmp_path / "network.json"
    with serving(site_app) as site:
        prepare_extension(EXTENSION, tmp_path / "extension", code=companion.printed_code(), url=site)
        command = browser_command(find_chromium(), tmp_path / "extension", tmp_path / "profile")
        with subprocess.Popen(
            [*command, "--headless", f"--log-net-log={log}"], stderr=subprocess.DEVNULL
        ) as process:
            try:
                until(lambda: any(call.path.endswith("/followers") for call in site_app.state.calls), 150)
                with open_client(Credentials.of_code(companion.new_code())) as client:
                    [account] = client.call("home")["accounts"]
                    until(lambda: client.call("collected", account=account["key"])["people"] >= 40)
                until(lambda: any("/api/" in url and "/followers" in url for url in requests_in(log)))
            finally:
                process.terminate()

    hosts = {url.split("/")[2] for url in requests_in(log)}
    assert hosts == {site.split("/")[2], f"127.0.0.1:{companion.port}"}
