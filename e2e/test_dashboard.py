"""What a person does in the dashboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.dashboard_steps import (
    EMAIL,
    FACEBOOK,
    PHONE,
    add_earlier_scores,
    add_facebook,
    ask,
    button,
    visit,
)
from e2e.invented_friends import change
from e2e.sample import open_badge
from tests.companion_process import until


@pytest.fixture
def dashboard(companion, browser):
    browser.pair(companion.printed_code())
    page = browser.dashboard("overview")
    add_facebook(page)
    page.bring_to_front()
    return page


def exposure(dashboard):
    return ask(dashboard, "summary", account=FACEBOOK)["exposure"]


def about(exposure):
    """Faint guesses from the friend list arrive a little after the posts are checked."""
    return pytest.approx(exposure, abs=0.002)


def press(locator):
    locator.press("Enter")


def test_first_use_leads_from_pairing_to_a_finding(companion, site, browser):
    guide = browser.dashboard()
    step = guide.locator("[aria-current=step]")
    expect(step).to_contain_text("Pair")
    guide.get_by_label("Pairing code").fill(companion.printed_code())
    guide.keyboard.press("Enter")

    expect(step).to_contain_text("Choose a site")
    address = guide.get_by_label("your Mastodon server")
    for wrong in ("my social network", "*.example"):
        address.fill(wrong)
        press(address)
        expect(guide.get_by_role("alert")).to_contain_text("not a site's address")
    browser.allow_when_asked(site)
    guide.bring_to_front()
    address.fill(f"{site}/@nora")
    press(address)
    with browser.context.expect_page():
        guide.get_by_role("link", name="Open the site").click()
    assert browser.worker.evaluate("chrome.permissions.getAll()")["origins"] == [f"{site}/*"]

    expect(step).to_contain_text("Map")
    guide.bring_to_front()
    for job in ("Map my circles", "Read my history"):
        button(guide, f"Start: {job}").click()
        expect(button(guide, f"Update: {job}")).to_be_visible(timeout=180_000)
    button(guide, "Continue").click()
    expect(step).to_contain_text("Answer")
    button(guide, "No, nobody").or_(button(guide, "No one")).click()
    expect(button(guide, "Undo")).to_be_enabled()
    button(guide, "Continue").click()
    expect(guide.get_by_role("heading", name="Your first finding")).to_be_visible()
    expect(guide.locator("mark").first).to_be_visible()

    guide.get_by_role("link", name="See the whole picture").click()
    expect(guide.get_by_label("Your exposure")).to_contain_text("Lower is better")
    expect(browser.dashboard()).to_have_title("Overview · WhoSees")

    guide.bring_to_front()
    visit(guide, "Sites")
    button(guide, "Switch off").click()
    expect(guide.get_by_text("No site is switched on")).to_be_visible()
    assert browser.worker.evaluate("chrome.permissions.getAll()")["origins"] == []


def test_the_tree_leads_to_the_words_by_keyboard_and_by_pointer(dashboard):
    visit(dashboard, "What you reveal")
    details = dashboard.get_by_role("region", name="Details")
    for name in ("Contact and ID", "Phone number", PHONE):
        press(button(details, name))
        expect(details.get_by_role("heading", name=name)).to_be_focused()
    expect(details.locator("mark")).to_have_text([PHONE, PHONE])
    expect(details).to_contain_text("<b>Yes</b>")
    assert dashboard.url.endswith("#score")
    press(details.get_by_text("the paper's numbers"))
    expect(details).to_contain_text("Confidence")

    before = exposure(dashboard)
    press(button(details, "Wrong here").first)
    expect(details.locator("mark")).to_have_count(1)
    expect(button(dashboard, "Undo")).to_be_visible()
    dashboard.keyboard.press("Control+z")
    expect(details.locator("mark")).to_have_count(2)
    for verdict in ("I'm fine sharing this", "This is wrong"):
        press(button(details, verdict))
        expect(button(details, "Count it again")).to_be_visible()
        assert exposure(dashboard) < before
        press(button(details, "Count it again"))
        expect(details.locator("mark")).to_have_count(2)
        until(lambda: exposure(dashboard) == about(before))

    dashboard.locator(".slice").filter(has_text="E-mail").locator("text").first.click()
    expect(button(details, EMAIL)).to_be_visible()
    dashboard.locator(".hub").click()
    expect(details.get_by_role("heading", name="Contact and ID")).to_be_visible()
    press(dashboard.get_by_text("other published scores"))
    expect(dashboard.get_by_text("Privacy Quotient")).to_be_visible()


def test_sensitivity_flows_down_and_can_be_reset(dashboard):
    def saved():
        return ask(dashboard, "settings")["score"]

    before = exposure(dashboard)
    visit(dashboard, "What matters to you")
    area = dashboard.get_by_role("listitem").filter(has_text="Contact and ID")
    area.get_by_role("slider", name="Contact and ID").focus()
    for key in ("Home", "ArrowRight", "ArrowRight"):
        dashboard.keyboard.press(key)
    press(area.locator("summary"))
    phone = area.get_by_role("slider", name="Phone number")
    expect(phone).to_have_value("10")
    assert exposure(dashboard) < before

    phone.fill("40")
    press(area.get_by_role("listitem").filter(has_text="Phone number").locator("summary"))
    expect(area.get_by_role("slider", name=PHONE)).to_have_value("40")
    area.get_by_role("slider", name=PHONE).fill("100")
    expect(area).to_contain_text("2 set by you")
    press(button(area, "Reset: Phone number"))
    expect(phone).to_have_value("10")
    assert (saved()["dimensions"], saved()["attributes"]) == ({"identifiers": 0.1}, {})
    assert list(saved()["values"]["phone"].values()) == [1]

    press(dashboard.get_by_text("the formula"))
    press(button(dashboard, "Logistic"))
    dashboard.get_by_role("slider", name="Steepness").fill("20")
    until(lambda: (saved()["formula"], saved()["steepness"]) == ("logistic", 20))
    press(button(dashboard, "Reset all"))
    expect(button(area, "Reset")).to_have_count(0)
    assert exposure(dashboard) == about(before)


def test_violations_and_view_as(dashboard):
    visit(dashboard, "Who sees too much")
    expect(dashboard.get_by_text("You have not said who may see")).to_be_visible()
    change(dashboard, "answered", FACEBOOK, answer={"topic": "identifiers", "stance": "no_one"})
    rows = dashboard.get_by_role("listitem")
    expect(rows.filter(has_text=PHONE)).to_contain_text("anyone, even people you blocked")
    expect(rows.filter(has_text=EMAIL)).to_contain_text("Ada Abara")
    press(button(rows.filter(has_text=EMAIL), "How to fix it"))
    expect(dashboard.get_by_label("Steps").get_by_role("heading")).to_have_text([f"E-mail address: {EMAIL}"])

    visit(dashboard, "View as")
    main = dashboard.get_by_role("main")

    def sees_email(can):
        expect(main).to_contain_text(PHONE)
        expect(main.get_by_text(EMAIL)).to_have_count(int(can))

    sees_email(False)
    press(button(dashboard, "A friend"))
    for search, name, can in (("ada ab", "Ada Abara", True), ("chloe ab", "Chloé Abara", False)):
        dashboard.get_by_label("Find a friend").fill(search)
        press(button(dashboard, name))
        expect(dashboard.get_by_role("heading", name=f"{name} could learn")).to_be_visible()
        sees_email(can)
    press(button(dashboard, "A circle"))
    circle = dashboard.get_by_role("combobox", name="Circle")
    circle.select_option(circle.get_by_role("option", name="Hospital").first.get_attribute("value"))
    sees_email(True)
    press(button(dashboard, "Facebook itself"))
    expect(main).to_contain_text("Facebook could learn")
    press(main.locator("summary").filter(has_text=EMAIL))
    expect(main.locator("mark")).to_have_text(EMAIL)


def test_the_fix_plan(dashboard):
    before, stored = exposure(dashboard), ask(dashboard, "collected", account=FACEBOOK)
    visit(dashboard, "Fix plan")
    steps = dashboard.get_by_label("Steps").get_by_role("listitem")
    phone = steps.filter(has_text="Phone number")
    expect(steps.first).to_contain_text("Limit your past posts")
    expect(phone.get_by_role("link", name="Open on the site")).to_have_attribute(
        "href", "https://social.example/ring"
    )
    expect(phone).to_contain_text("To find it, search the site for")

    phone.get_by_label("What if I did this?").check()
    expect(dashboard.get_by_text(f"would fall from {round(100 * before)} to")).to_be_visible()
    assert exposure(dashboard) == about(before)
    assert ask(dashboard, "collected", account=FACEBOOK) == stored
    press(button(dashboard, "Clear"))

    for label, missing, matching in (
        ("Posted from", "2024-04-07", "2024-04-04"),
        ("Posted until", "2024-03-03", "2024-03-06"),
        ("Search", "tomorrow", "tonight"),
    ):
        for typed, count in ((missing, 0), (matching, 1), (missing, 0), ("", 1)):
            dashboard.get_by_label(label, exact=True).fill(typed)
            expect(phone).to_have_count(count)

    press(button(phone, "Set aside"))
    expect(phone).to_have_count(0)
    dashboard.reload()
    dashboard.get_by_label("Show the 1 done or set aside").check()
    press(button(phone, "Put back in the queue"))
    expect(button(phone, "Set aside")).to_be_visible()

    for left in (1, 0):
        press(button(phone, "I've deleted or changed it").first)
        expect(phone.locator("mark")).to_have_count(left)
    assert exposure(dashboard) < before
    for back in (1, 2):
        press(button(dashboard, "Undo"))
        expect(phone.locator("mark")).to_have_count(back)
    until(lambda: exposure(dashboard) == about(before))


def test_a_secret_word_is_found_in_a_friends_post(dashboard):
    visit(dashboard, "Keep this secret")
    word = dashboard.get_by_label("A word or phrase")
    for typed, refusal in (
        (" q ", "at least two"),
        (" Quillhaven", None),
        ("quillhaven", "already on your list"),
    ):
        word.fill(typed)
        press(word)
        if refusal:
            expect(dashboard.get_by_role("alert")).to_contain_text(refusal)
        else:
            press(dashboard.get_by_text("Mentioned in 1 place"))
            expect(dashboard.locator("mark")).to_contain_text("Quillhaven")
    press(button(dashboard, "Remove Quillhaven"))
    expect(dashboard.get_by_text("No secret words yet")).to_be_visible()
    press(button(dashboard, "Undo"))
    expect(dashboard.get_by_text("Mentioned in 1 place")).to_be_visible()

    visit(dashboard, "Fix plan")
    search = dashboard.get_by_role("searchbox")
    search.fill("quillhaven")
    expect(dashboard.get_by_text("Remove your tag")).to_be_visible()
    button(dashboard.locator(".row").filter(has_text="A request that you can send"), "Copy").click()
    expect(button(dashboard, "Copied")).to_be_visible()
    search.fill("")
    search.press("Control+v")
    expect(search).to_have_value(re.compile("take it down"))


def test_two_accounts_together_apart_exported_and_erased(browser, page):
    dashboard = browser.dashboard("overview")
    add_facebook(dashboard)
    dashboard.bring_to_front()
    main = dashboard.get_by_role("main")
    dashboard.get_by_role("combobox", name="Account").select_option(label="Facebook: robin40")
    expect(main).to_contain_text(EMAIL)
    expect(main).not_to_contain_text("Alder Hollow")
    button(dashboard, "All accounts together").click()
    expect(main).to_contain_text("Alder Hollow")
    expect(
        dashboard.locator(".card").filter(has_text="Each account alone").get_by_role("listitem")
    ).to_have_count(2)

    page.bring_to_front()
    with browser.context.expect_page() as opened:
        button(open_badge(browser, page, "Housewarming"), "See how to fix").click()
    expect(opened.value.get_by_label("Steps")).to_contain_text("Alder Hollow")
    page.close()

    dashboard.bring_to_front()
    visit(dashboard, "Your data")
    facebook = dashboard.locator("section").filter(has_text="Facebook: robin40")
    expect(facebook).to_contain_text("not encrypted")
    with dashboard.expect_download() as download:
        button(facebook, "Export").click()
    exported = download.value.path().read_text()
    assert len(json.loads(exported)["accounts"]) == 1
    assert EMAIL in exported

    press(button(facebook, "Erase this account"))
    expect(button(facebook, "Keep it")).to_be_focused()
    dashboard.keyboard.press("Enter")
    assert len(ask(dashboard, "home")["accounts"]) == 2
    press(button(facebook, "Erase this account"))
    press(button(facebook, "Erase for good"))
    expect(facebook).to_have_count(0)
    assert EMAIL not in ask(dashboard, "export")["document"]
    press(button(dashboard, "Erase everything"))
    press(button(dashboard, "Erase for good"))
    expect(main).to_contain_text("Nothing collected")


def test_hidden_stopped_and_the_score_over_time(companion, dashboard):
    main = dashboard.get_by_role("main")
    expect(main).to_contain_text(PHONE)
    button(dashboard, "Hide for screen sharing").click()
    for link in dashboard.get_by_role("navigation").get_by_role("link").all():
        link.click()
        expect(main).to_contain_text("Everything is hidden")
        assert not re.search(r"\d|robin", dashboard.locator("body").text_content())
    button(dashboard, "Show again").click()
    visit(dashboard, "Overview")

    companion.stop()
    expect(main).to_contain_text("whosees start")
    expect(main).not_to_contain_text(PHONE)
    add_earlier_scores(companion, FACEBOOK, [0.05, 0.3])
    expect(main).to_contain_text(PHONE)
    expect(main).to_contain_text(f"Up from 5 to {round(100 * exposure(dashboard))}")
