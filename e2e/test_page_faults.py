"""Faults that extensions of this kind have shipped."""

import json
import re

from fastapi import WebSocket
from playwright.sync_api import expect

from e2e.harness import BADGE, serious_accessibility_faults
from e2e.sample import composer, open_badge, post_with

OVERLAPS_TEXT = """badge => {
  const box = badge.getBoundingClientRect(), range = document.createRange();
  const texts = document.createTreeWalker(badge.closest('.status'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    for (const text of range.getClientRects())
      if (text.left < box.right && box.left < text.right
          && text.top < box.bottom && box.top < text.bottom) return true;
  }
  return false;
}"""
TAKE_PASTES = """box => box.addEventListener('paste', event => {
  event.preventDefault();
  window.pasted = event.clipboardData.getData('text/plain');
})"""
LISTEN = """() => new Promise(done => {
  new WebSocket(`ws://${location.host}/api/v1/streaming/?`).onmessage = event => done(event.data);
})"""
NO_DOUBLES = """() => [...document.querySelectorAll('.status')].every(post =>
  [...post.querySelectorAll('[data-whosees=badge]')]
    .filter(badge => badge.closest('.status') === post).length < 2)"""


def observers_on(page):
    """Counted in the heap of the content script's own world."""
    session, worlds = page.context.new_cdp_session(page), []
    session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    session.send("Runtime.enable")
    [ours] = [world["id"] for world in worlds if world["name"] == "WhoSees"]
    prototype = session.send(
        "Runtime.evaluate", {"expression": "MutationObserver.prototype", "contextId": ours}
    )
    found = session.send("Runtime.queryObjects", {"prototypeObjectId": prototype["result"]["objectId"]})
    session.detach()
    return found["objects"]["description"]


def test_badges_follow_the_feed(browser, page, site):
    labels = browser.settled_badges(page)
    assert "street address" in labels[0]

    reuse = "(post, id) => { post.dataset.id = id; }"
    post_with(page, "Housewarming").evaluate(reuse, post_with(page, "new sofa").get_attribute("data-id"))
    browser.until(lambda: browser.badge_labels(page)[0] == "Nothing found in the text")
    someone_else = "link => { link.dataset.hoverCardAccount = '1'; }"
    post_with(page, "Housewarming").locator(".status__display-name").evaluate(someone_else)
    expect(post_with(page, "Housewarming").locator(BADGE)).to_have_count(0)

    for _ in range(2):
        page.get_by_role("link", name="Profile").click()
        expect(page.locator(".account__header")).to_be_visible()
        page.go_back()
        page.go_forward()
        page.goto(f"{site}/@ruth")
        page.go_back()
        page.go_back()
        expect(post_with(page, "The geese")).to_be_visible()
        browser.until(lambda: browser.badge_labels(page) == labels)
        assert page.evaluate(NO_DOUBLES)

    page.mouse.move(640, 400)
    page.mouse.wheel(0, 6000)
    expect(page.get_by_text("Housewarming")).to_have_count(0)
    page.keyboard.press("Home")
    expect(post_with(page, "Housewarming").locator(BADGE)).to_have_count(1)

    for _ in range(5):
        page.evaluate(
            "document.dispatchEvent(new Event('visibilitychange')); dispatchEvent(new Event('focus'))"
        )
    assert observers_on(page) == "Array(1)"


def test_other_themes_directions_and_emoji(browser, page):
    composer(page).fill("🎉✈️👨‍👩‍👧 Ring me on +44 20 7946 0958 tonight")
    page.get_by_role("button", name="Post", exact=True).click()
    page.evaluate("document.documentElement.dir = 'rtl'")
    assert not post_with(page, "Ring me").locator(BADGE).evaluate(OVERLAPS_TEXT)
    for system, own in (("dark", "light"), ("light", "dark")):
        page.emulate_media(color_scheme=system)
        page.evaluate("scheme => { document.documentElement.style.colorScheme = scheme; }", own)
        panel = open_badge(browser, page, "Ring me")
        expect(panel.locator("mark")).to_have_text("+44 20 7946 0958")
        # Our own opaque background, so that the site's never shows through.
        assert re.fullmatch(r"rgb\(.*\)", panel.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert serious_accessibility_faults(panel) == []
        page.keyboard.press("Escape")


def test_a_rich_editor_gets_a_rewrite_as_one_paste(browser, page):
    """Typed in by command, several lines crash Draft.js and lose the draft."""
    composer(page).fill("Hello\n\nRing me on +44 20 7946 0958")
    composer(page).evaluate(TAKE_PASTES)
    browser.frame(page, "draft").get_by_role("button", name="Use vaguer wording").click()
    assert re.fullmatch(r"Hello\n\n\D+", browser.until(lambda: page.evaluate("window.pasted")))
    expect(composer(page)).to_have_value(re.compile("7946"))


def test_a_content_warning_is_checked_but_not_reworded(browser, page):
    page.get_by_label("Content warning").fill("mail nora@example.org")
    draft = browser.frame(page, "draft")
    expect(draft.locator("h3")).to_have_text(["E-mail address: nora@example.org"])
    expect(draft.get_by_role("button", name="Use vaguer wording")).to_have_count(0)
    composer(page).fill("Ring me on +44 20 7946 0958")
    draft.get_by_role("button", name="Use vaguer wording").click()
    expect(composer(page)).to_have_value("Ring me on (ask me for my number)")
    expect(draft.locator("h3")).to_have_text(["E-mail address: nora@example.org"])


def test_a_post_that_arrives_by_streaming_is_read(browser, page, site_app):
    own = {"id": site_app.state.network.user.id}
    status = {"id": "77", "account": own, "created_at": "2026-05-01T10:00:00Z", "visibility": "public"}
    message = json.dumps({"event": "update", "payload": json.dumps(status | {"content": "From my phone"})})

    async def stream(socket: WebSocket):
        await socket.accept()
        await socket.send_text(message)
        await socket.close()

    site_app.add_api_websocket_route("/api/v1/streaming/", stream)
    assert page.evaluate(LISTEN) == message
    browser.until(lambda: "From my phone" in browser.call("export")["document"])


def test_two_accounts_are_kept_apart(browser, page, site, site_app):
    browser.settled_badges(page)
    site_app.state.signed_in = "marco"
    other = browser.open(site)
    expect(post_with(other, "The geese").locator(BADGE)).to_have_count(1)
    expect(post_with(other, "Housewarming").locator(BADGE)).to_have_count(0)
    browser.settled_badges(other)
    page.bring_to_front()
    composer(page).fill("Still signed in as before")
    page.get_by_role("button", name="Post", exact=True).click()

    def held():
        accounts = json.loads(browser.call("export")["document"])["accounts"]
        return {account["record"]["name"]: json.dumps(account["items"]) for account in accounts}

    browser.until(lambda: "Still signed in" in held()["Nora Halvorsen"])
    posts = held()
    assert "The geese" not in posts["Nora Halvorsen"]
    assert "The geese" in posts["Marco Bellini"]
    assert not re.search("Still signed in|Housewarming", posts["Marco Bellini"])


def test_a_changed_site_is_reported_and_its_own_requests_still_work(browser, page):
    changed = {"entries": [{"words": "my insulin", "by": {"1234567": "Ana"}}]}
    page.route("**/api/v1/timelines/public", lambda route: route.fulfill(json=changed))
    assert page.evaluate("fetch('/api/v1/timelines/public').then(reply => reply.json())") == changed
    assert page.evaluate("fetch('http://[').catch(error => error.name)") == "TypeError"

    popup = browser.popup(page)
    expect(popup.get_by_role("alert")).to_contain_text("Not read: posts. Read: likes, profile.")
    with popup.expect_download() as saving:
        popup.get_by_role("button", name="Save diagnostic").click()
    [reply] = json.loads(saving.value.path().read_text())["replies"]
    assert reply["shape"] == {"entries": [{"words": "string", "by": {"(key)": "string"}}]}
