"""Every page, empty and full, in light and dark and at phone width."""

from playwright.sync_api import expect

from e2e.dashboard_steps import PHONE, add_earlier_scores, add_facebook, button, checked, loaded, visit
from e2e.harness import serious_accessibility_faults
from e2e.invented_friends import change

LOOKS = (("dark", 360), ("light", 1280))


def audit(page):
    loaded(page)
    for scheme, width in LOOKS:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size({"width": width, "height": 860})
        where = (page.title(), scheme, width)
        assert serious_accessibility_faults(page) == [], where
        assert page.evaluate("document.documentElement.scrollWidth") <= width, where


def unfold(page):
    """Opens the first and the last of what is folded away, and the same again inside them."""
    for _ in range(2):
        folded = page.locator("details:not([open]) > summary:visible")
        for end in (folded.first, folded.last):
            if folded.count():
                end.click()
                loaded(page)


def audit_every_page(page):
    names = page.get_by_role("navigation", name="Pages").get_by_role("link").all_inner_texts()
    assert len(names) > 10
    for name in names:
        visit(page, name)
        unfold(page)
        audit(page)


def test_with_nothing_to_show(companion, browser):
    page = browser.dashboard()
    audit(page)
    page.get_by_label("Pairing code").fill(companion.printed_code())
    page.keyboard.press("Enter")
    expect(page.get_by_label("Pairing code")).to_be_hidden()
    audit_every_page(page)
    change(
        page,
        "observed",
        {"site": "reddit", "id": "new"},
        observation={"account": {"name": "New", "handle": "new"}},
    )
    expect(page.get_by_role("combobox", name="Account")).to_be_visible()
    audit_every_page(page)
    companion.stop()
    expect(page.get_by_text("The companion is not running")).to_be_visible()
    audit(page)
    button(page, "Hide for screen sharing").click()
    expect(page.get_by_text("Everything is hidden")).to_be_visible()
    audit(page)


def test_with_a_full_account(companion, browser, page):
    for job in ("Map my circles", "Read my history"):
        browser.run_job(page, job)
    account = browser.call("home")["accounts"][0]["key"]
    dashboard = browser.dashboard("overview")
    for topic in ("health", "identifiers"):
        change(dashboard, "answered", account, answer={"topic": topic, "stance": "no_one"})
    browser.call("change_settings", secrets=["Maple Ridge"])
    add_facebook(dashboard)
    checked(dashboard, account)
    companion.stop()
    expect(dashboard.get_by_text("The companion is not running")).to_be_visible()
    add_earlier_scores(companion, account, [0.2, 0.5])
    dashboard.bring_to_front()
    expect(dashboard.get_by_text("Up from 20")).to_be_visible()
    audit_every_page(dashboard)

    for name, presses in {
        "Overview": ["All accounts together"],
        "What you reveal": ["Contact and ID", "Phone number", PHONE, "I'm fine sharing this"],
        "View as": ["A friend", "A circle"],
        "Fix plan": ["Try these"],
        "Your data": ["Erase everything"],
    }.items():
        visit(dashboard, name)
        for label in presses:
            button(dashboard, label).click()
            audit(dashboard)
    dashboard.keyboard.press("Escape")

    dashboard.set_viewport_size({"width": 360, "height": 740})
    button(dashboard, "Menu").press("Enter")
    visit(dashboard, "Get started")
    expect(dashboard.get_by_role("navigation", name="Pages")).to_be_hidden()
    expect(dashboard.get_by_role("main")).to_be_focused()
    button(dashboard, "Continue").click()
    audit(dashboard)
