"""What a person does on Mastodon, from pairing to the popup, on the sample network."""

import json
import re
from datetime import timedelta

from playwright.sync_api import expect

from e2e.harness import BADGE, serious_accessibility_faults
from e2e.sample import answer_until_asked_about_a_friend, composer, open_badge, post_with
from whosees.demo.allowance import Allowance

SUMMON = """async url => {
  const [tab] = await chrome.tabs.query({url});
  await chrome.runtime.sendMessage({kind: 'relay', tabId: tab.id, notice: {kind: 'focus_prompt'}});
}"""


def test_from_pairing_to_a_named_warning(companion, site, site_app, browser):
    page = browser.open(site)
    popup = browser.popup(page)
    expect(popup.get_by_role("status")).to_have_text("Not paired")
    popup.get_by_label("Pairing code").fill("ABCDE-12")
    popup.keyboard.press("Enter")
    expect(popup.get_by_role("alert")).to_contain_text("not a whole pairing code")
    popup.close()
    browser.pair(f" {companion.printed_code().lower()} ")

    expect(post_with(page, "Housewarming")).to_be_visible()
    assert page.locator(BADGE).count() == 0
    browser.switch_on(page)
    assert browser.worker.evaluate("chrome.permissions.getAll()")["origins"] == [f"{site}/*"]

    browser.settled_badges(page)
    expect(post_with(page, "Housewarming").locator(BADGE)).to_have_count(1)
    expect(post_with(page, "The geese").locator(BADGE)).to_have_count(0)
    expect(post_with(page, "The spare key").locator(BADGE)).to_have_count(0)
    panel = open_badge(browser, page, "Housewarming")
    expect(panel.get_by_role("heading", name="Street address:")).to_be_visible()
    expect(panel.locator("mark").filter(has_text="418 Alder Hollow Lane")).to_be_visible()
    expect(panel.get_by_text(re.compile("Anyone", re.I)).first).to_be_visible()
    assert serious_accessibility_faults(panel) == []
    page.keyboard.press("Escape")
    expect(page.locator("[data-whosees=post]")).to_have_count(0)
    expect(
        open_badge(browser, page, "new sofa").get_by_role("heading", name="Nothing found in the text")
    ).to_be_visible()
    page.keyboard.press("Escape")

    browser.run_job(page, "Map my circles")
    browser.run_job(page, "Read my history")
    [account] = browser.call("home")["accounts"]
    collected = browser.call("collected", account=account["key"])
    assert collected["people"] >= 190
    assert collected["connections"] > 500
    assert collected["hidden_lists"] > 0
    assert collected["fields"] > 0
    stored = browser.call("export")["document"]
    assert "looking for the light switches" in stored
    assert "spare key" not in stored
    assert "The geese" not in stored
    assert site_app.state.tokens["nora"] not in stored

    page.bring_to_front()
    prompt = answer_until_asked_about_a_friend(browser, page)
    question = prompt.get_by_role("heading", name="Would you share your HOME ADDRESS with")
    expect(prompt.locator(".face img")).to_have_js_property("complete", True)
    assert prompt.locator(".face img").evaluate("face => face.naturalWidth") > 0
    assert serious_accessibility_faults(prompt) == []
    first = question.inner_text()
    for leave in (
        lambda: prompt.get_by_role("button", name="Skip").click(),
        lambda: page.keyboard.press("n"),
    ):
        leave()
        expect(question).not_to_have_text(first)
        page.keyboard.press("u")
        expect(question).to_have_text(first)

    members = site_app.state.network.members.values()
    trusted = {member.name for member in members if member.circle in ("family", "neighbours")}
    for turn in range(20):
        if not question.count():
            break
        asked = question.inner_text()
        word = "Yes" if question.locator("strong").inner_text() in trusted else "No"
        page.keyboard.press(word[0].lower()) if turn % 2 else prompt.get_by_role(
            "button", name=f"{word} {word[0]}"
        ).click()
        expect(prompt.get_by_role("heading", level=2)).not_to_have_text(asked)
    friends = browser.call("topic", account=account["key"], topic="home_address")["friends"]
    proposed = [
        friend["allow"] == (friend["person"]["name"] in trusted)
        for friend in friends
        if not friend["answered"]
    ]
    assert len(proposed) >= 170
    assert sum(proposed) / len(proposed) > 0.85

    page.bring_to_front()
    expect(
        open_badge(browser, page, "Housewarming").get_by_text("anyone, even people you blocked").first
    ).to_be_visible()
    page.keyboard.press("Escape")

    popup = browser.popup(page)
    expect(popup.get_by_role("status")).to_have_text("Connected")
    expect(
        popup.get_by_role("img", name=re.compile(r"Exposure [5-9]\d of 100. Lower is better"))
    ).to_be_visible()
    expect(popup.get_by_label("Exposure by kind").get_by_role("listitem")).to_have_count(9)
    expect(popup.get_by_label("Worst leaks").get_by_role("listitem")).to_have_count(3)
    expect(popup.get_by_label("Worst leaks")).to_contain_text("418 Alder Hollow Lane")
    expect(popup.get_by_label("Your score")).to_contain_text(f"{collected['posts']} ")
    assert serious_accessibility_faults(popup) == []
    browser.until(lambda: browser.worker.evaluate("chrome.action.getBadgeText({})").isdigit())

    companion.stop()
    expect(popup.get_by_role("status")).to_have_text("Companion stopped")
    expect(popup.get_by_text("whosees start")).to_be_visible()
    browser.until(lambda: all("not connected" in label for label in browser.badge_labels(page)))
    composer(page).fill("Written while it was off: (608) 555-0177")
    expect(browser.frame(page, "draft").get_by_role("alert")).to_contain_text("not being checked")
    page.get_by_role("button", name="Post", exact=True).click()
    expect(post_with(page, "while it was off")).to_be_visible()
    page.goto(f"{site}/@ruth")
    companion.start()
    expect(popup.get_by_role("status")).to_have_text("Connected")
    browser.until(lambda: "while it was off" in browser.call("export")["document"])


def test_the_prompt_leaves_typing_alone_and_can_be_snoozed_or_turned_off(browser, page):
    overlay = page.locator("[data-whosees=prompt]")
    popup = browser.popup(page)
    # In the composer, the draft's own frame would take the question's place.
    page.evaluate("document.body.prepend(Object.assign(document.createElement('input'), {id: 'search'}))")
    page.locator("#search").click()
    page.keyboard.type("Sunny ")
    expect(overlay).to_have_count(0)
    popup.get_by_role("button", name="Start: Map my circles").click()
    prompt = browser.frame(page, "prompt")
    page.keyboard.type("days, yes")
    expect(page.locator("#search")).to_have_value("Sunny days, yes")
    expect(prompt.get_by_role("button", name="Undo")).to_be_disabled()

    # The browser's shortcuts cannot be pressed from a test, so this does what Alt+Shift+W does.
    browser.frame(page, "prompt").get_by_role("button", name="Close").click()
    expect(overlay).to_have_count(0)
    popup.evaluate(SUMMON, page.url)
    prompt = browser.frame(page, "prompt")
    expect(prompt.get_by_role("heading", name="Who may see your HOME ADDRESS")).to_be_visible()
    page.keyboard.press("4")
    expect(prompt.get_by_role("button", name="Undo")).to_be_enabled()

    open_badge(browser, page, "Housewarming")
    expect(overlay).to_be_hidden()
    page.keyboard.press("Escape")
    expect(overlay).to_be_visible()

    for dismissal in ("Snooze a day", "Turn off"):
        browser.frame(page, "prompt").get_by_role("button", name=dismissal).click()
        expect(overlay).to_have_count(0)
        page.reload()
        browser.settled_badges(page)
        expect(overlay).to_have_count(0)
        popup.get_by_label("Ask me questions").click()
        expect(overlay).to_have_count(1)

    popup.get_by_role("button", name="Hide all").click()
    expect(page.locator("[data-whosees]")).to_have_count(0)
    expect(popup.get_by_label("Your score")).to_have_count(0)
    browser.until(lambda: browser.worker.evaluate("chrome.action.getBadgeText({})") == "")
    popup.get_by_role("button", name="Show again").click()
    expect(post_with(page, "Housewarming").locator(BADGE)).to_have_count(1)

    popup.get_by_role("button", name="Switch off").click()
    expect(page.locator("[data-whosees]")).to_have_count(0)
    assert browser.worker.evaluate("chrome.permissions.getAll()")["origins"] == []


def test_verdicts_and_the_draft_check(browser, page):
    panel = open_badge(browser, page, "Housewarming")
    address = panel.get_by_role("listitem").filter(has_text="Street address")
    address.get_by_role("button", name="This is wrong").click()
    expect(address).to_contain_text("You said this is wrong")
    address.get_by_role("button", name="Undo").click()
    expect(address.get_by_role("button", name="I'm fine sharing this")).to_be_visible()
    page.keyboard.press("Escape")

    text = "🙂 Ring me on +44 20 7946 0958 tonight"
    composer(page).fill(text)
    draft = browser.frame(page, "draft")
    expect(draft.get_by_role("heading", name="Phone number:")).to_be_visible()
    assert serious_accessibility_faults(draft) == []
    page.get_by_title("Change post privacy").click()
    page.get_by_role("option", name="Followers").click()
    expect(draft.get_by_role("main")).to_contain_text(re.compile("follow"))
    draft.get_by_role("button", name="Use vaguer wording").click()
    expect(composer(page)).to_have_value(re.compile(r"^🙂\D*$"))
    draft.get_by_role("button", name="Undo the new wording").click()
    expect(composer(page)).to_have_value(text)
    assert "7946" not in browser.call("export")["document"]

    page.bring_to_front()
    page.get_by_title("Change post privacy").click()
    page.get_by_role("option", name="Private mention").click()
    expect(page.locator("[data-whosees=draft]")).to_have_count(0)


def test_cancel_resume_and_rate_limits(browser, page, site_app):
    def our_calls():
        return [call for call in site_app.state.calls if not call.from_client]

    popup = browser.popup(page)
    job = popup.get_by_role("region", name="Map my circles")
    browser.settled_badges(page)
    site_app.state.allowance = Allowance(20, timedelta(minutes=5))
    job.get_by_role("button", name="Start").click()
    expect(job).to_contain_text("The site asks us to wait")
    expect(job.get_by_role("progressbar")).to_be_visible()
    job.get_by_role("button", name="Cancel").click()
    expect(job).to_contain_text(re.compile(r"Stopped at \d+"))
    # Half of the allowance is left to the page.
    assert 5 < len(our_calls()) <= 10

    site_app.state.allowance = Allowance(300, timedelta(minutes=5))
    page.reload()
    job.get_by_role("button", name="Resume").click()
    expect(job).to_contain_text("Circles mapped", timeout=180_000)
    # It went on from where it was, so the first step was taken once.
    assert sum(call.path.endswith("verify_credentials") for call in our_calls()) == 1

    [stored] = json.loads(browser.call("export")["document"])["accounts"]
    people = {person["record"]["id"]: person["record"] for person in stored["people"] if person["record"]}
    hiding = [
        member.id
        for member in site_app.state.network.members.values()
        if member.hide_collections and member.id in people
    ]
    assert {people[id]["connections"] for id in hiding} == {"hidden"}

    site_app.state.allowance = Allowance(2, timedelta(seconds=5))
    history = popup.get_by_role("region", name="Read my history")
    history.get_by_role("button", name="Start").click()
    expect(history).to_contain_text(re.compile(r"\d+ of \d+"))
    history.get_by_role("button", name="Cancel").click()
    history.get_by_role("button", name="Resume").click()
    expect(history).to_contain_text("History read")
    assert "looking for the light switches" in browser.call("export")["document"]
    assert {call.status for call in site_app.state.calls} == {200}
