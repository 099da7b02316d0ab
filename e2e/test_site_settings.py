"""The wizard's settings take effect on Mastodon, each after a preview."""

import csv

from playwright.sync_api import expect

from e2e.harness import serious_accessibility_faults


def test_lock_default_removal_and_export(browser, page, site_app):
    network = site_app.state.network
    network.user.locked = False
    page.reload()
    browser.run_job(page, "Map my circles")
    [account] = browser.call("home")["accounts"]
    browser.answer(account["key"], topic="home_address", stance="some")
    browser.set_by_name(account["key"], "home_address", allowed={"Ruth Abernathy", "Karin Halvorsen"})

    dashboard = browser.dashboard("effect")
    dialog = dashboard.get_by_role("dialog")
    for title, is_done in (
        ("Approve new followers", lambda: network.user.locked),
        ("Post to followers only", lambda: network.user.default_visibility == "private"),
    ):
        step = dashboard.get_by_role("listitem").filter(has=dashboard.get_by_role("heading", name=title))
        expect(step).to_contain_text("Wanted")
        step.get_by_role("button", name="Preview the change").click()
        expect(dialog.get_by_role("button", name="Change it")).to_be_enabled()
        assert not is_done()
        dialog.get_by_role("button", name="Change it").click()
        expect(step).to_contain_text("Confirmed on the site")
        assert is_done()

    setting = dashboard.get_by_role("listitem").filter(has_text="Your home address: 2 of your")
    expect(setting.get_by_role("link", name="exposed")).to_be_visible()
    setting.get_by_text("Tell them in a private mention").click()
    expect(setting).to_contain_text("@karin @ruth")
    expect(setting).to_contain_text("They will see each other")
    setting.get_by_text("Remove some of those followers").click()
    setting.get_by_label("Graham Stroud").check()
    graham, followers = network.by_username["graham"], len(network.user.followers)
    for choice in ("Cancel", "Remove them"):
        assert graham in network.user.followers
        setting.get_by_role("button", name="Preview removal").click()
        expect(dialog).to_contain_text("cannot be undone")
        assert serious_accessibility_faults(dashboard) == []
        dialog.get_by_role("button", name=choice).click()
    expect(setting.get_by_label("Graham Stroud")).to_have_count(0)
    assert (graham in network.user.followers, len(network.user.followers)) == (False, followers - 1)

    with dashboard.expect_download() as saving:
        dashboard.get_by_role("button", name="Save as CSV").click()
    rows = csv.DictReader(saving.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert {row["name"] for row in rows if row["may_know"] == "yes"} == {"Ruth Abernathy", "Karin Halvorsen"}
