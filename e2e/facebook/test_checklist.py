"""The checklist beside Facebook's list editor, on the mock."""

from playwright.sync_api import expect

from e2e.facebook.mock import ME
from e2e.facebook.shapes import ORIGIN
from e2e.harness import serious_accessibility_faults


def test_it_ticks_only_what_is_on_screen_and_stops_at_a_doubt(browser, page, facebook, stored):
    names = [friend["name"] for friend in facebook.friends]
    first_jo = names.index("Jo Weber")
    wanted = {names[0], names[2], names[-1], "Jo Weber"}
    page.goto(f"{ORIGIN}/friends/list")
    stored.once(ME["id"], lambda account: len(account.people) >= len(names))
    key = {"site": "facebook", "id": ME["id"]}
    browser.answer(key, topic="health", stance="some")
    browser.set_by_name(key, "health", allowed=wanted)

    page.goto(f"{ORIGIN}/friends/friendlist")
    expect(browser.frame(page, "lists").get_by_role("listitem").filter(has_text="Share 2")).to_contain_text(
        "Make a list with this name"
    )
    page.get_by_label("Name der Liste").fill("Share 2")
    page.get_by_role("button", name="Liste erstellen").click()
    page.get_by_role("button", name="Hinzufügen/Entfernen").click()
    checklist = browser.frame(page, "lists")
    expect(checklist.get_by_role("button", name="Tick these for me")).to_be_visible()
    assert serious_accessibility_faults(checklist) == []
    rows, ticked = page.get_by_role("checkbox"), page.get_by_role("checkbox", checked=True)

    def press():
        checklist.get_by_role("button", name="Tick these for me").click()
        expect(checklist.get_by_role("status")).to_contain_text("Ticked")
        return checklist.get_by_role("status").inner_text()

    press()
    assert [name.strip() for name in ticked.all_inner_texts()] == [names[0], names[2]]
    assert page.locator(".rows").evaluate("rows => rows.scrollTop") == 0
    rows.nth(first_jo).evaluate("row => row.scrollIntoView()")
    assert "More than one friend is called Jo Weber" in press()
    expect(ticked).to_have_count(2)
    [created] = [one for one in facebook.lists.values() if one["name"] == "Share 2"]
    assert not created["members"]

    for place, name in enumerate(names):
        if name in wanted:
            rows.nth(place).check()
    page.get_by_role("button", name="Speichern").click()
    expect(browser.frame(page, "lists").get_by_text("Confirmed on the site")).to_be_visible()
