"""The dashboard's "Who should see what" page."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness import serious_accessibility_faults
from e2e.invented_friends import NAMES, change, friend, network, open_wizard

ACCOUNT = {"site": "facebook", "id": "robin"}


@pytest.fixture
def paired(companion, browser):
    errors = []
    browser.context.on("weberror", lambda event: errors.append(event.error))
    browser.pair(companion.printed_code())
    yield browser
    assert errors == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    expect(page.get_by_text("Loading…")).to_have_count(0)


def switch(within, name, choice):
    return within.get_by_role("group", name=name, exact=True).get_by_role("button", name=choice)


def expect_set(within, name, choice):
    expect(switch(within, name, choice)).to_have_attribute("aria-pressed", "true")


def check_looks(page):
    for scheme, width in ("dark", 360), ("light", 1280):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 860})
        assert serious_accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_answering_questions_about_the_sample_network(page, browser):
    browser.run_job(page, "Map my circles")
    page = browser.dashboard("wizard")
    press(page, "Some friends")
    press(page, "No, nobody")
    expect(page.get_by_text("with these people?")).to_be_visible()
    check_looks(page)
    faces = page.locator(".faces").get_by_role("checkbox").count()
    press(page, "Tick all")
    press(page, "That's right")
    expect(page.get_by_role("list", name="Topics")).to_contain_text("% right")

    press(page, "Home address")
    expect(page.get_by_text(f"You answered for {faces} friends.")).to_be_visible()
    page.get_by_label("Several friends at a time").uncheck()
    page.get_by_role("button", name="No N").press("n")
    expect(page.get_by_text(f"You answered for {faces + 1} friends.")).to_be_visible()

    # The order in which pictures load would show the site how the friends are sorted.
    for tab in "Rules", "Friends", "Circles", "Map", "Review":
        open_tab(page, tab)
        expect(page.locator("img")).to_have_count(0)

    press(page, "All topics")
    expect(page.get_by_role("button", name="Home address", exact=True)).to_be_focused()
    open_tab(page, "Circles")
    expect(page.get_by_role("button", name="Update: Map my circles")).to_be_visible()
    expect(page.get_by_text("mutual friends")).to_have_count(0)


def test_setting_friends_and_circles_by_hand(paired):
    page = open_wizard(paired, ACCOUNT, network(80))
    status = page.locator(".toast")
    never, exception, newcomer = NAMES[5], NAMES[8], NAMES[80]

    def topic():
        view = paired.call("topic", account=ACCOUNT, topic="home_address")
        page.bring_to_front()
        return view

    page.get_by_role("tab", name="Topics").press("End")
    page.get_by_label("Search by name to add someone").fill(never)
    press(page, f"Add {never}")
    expect(status).to_contain_text(f"{never} is on your never list.")
    check_looks(page)
    open_tab(page, "Circles")
    expect(page.locator("ol").get_by_role("link").first).to_have_attribute(
        "href", re.compile("social.example")
    )
    check_looks(page)

    page.get_by_role("button", name="Hospital 20 friends").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("Ada Abara, Ada Berg, Ada Costa")

    open_tab(page, "Topics")
    press(page, "Home address")
    press(page, "Some friends")
    open_tab(page, "Circles")
    for circle in "Hospital", "Choir", "Library", "Bakery":
        choice = "May see" if circle == "Hospital" else "May not"
        switch(page, f"everyone in “{circle}”", choice).click()
        expect(status).to_contain_text(circle)
    expect(page.get_by_text("20 friends may see, 60 may not")).to_be_visible()
    check_looks(page)
    page.keyboard.press("Control+z")
    expect(status).to_contain_text("Library")
    expect(page.get_by_text("You answered for 59 friends.")).to_be_visible()

    open_tab(page, "Friends")
    page.get_by_label("Search by name").fill(never)
    expect(page.get_by_text("On your never list")).to_be_visible()
    page.get_by_label("Search by name").fill("chloe abara")
    expect_set(page, "Chloé Abara", "May not")
    check_looks(page)

    open_tab(page, "Map")
    picked = page.get_by_role("region", name="Chosen friend")
    page.get_by_label("Find a friend on the map").fill(exception)
    press(page, exception)
    canvas = page.get_by_role("application")
    canvas.press("Escape")
    expect(picked).to_be_empty()
    canvas.click()
    switch(picked, exception, "May not").click()
    expect(page.get_by_role("list", name="Legend")).to_contain_text("May see19")
    check_looks(page)

    open_tab(page, "Rules")
    rules, group = page.get_by_role("list", name="Rules"), page.get_by_role("region", name="Chosen group")
    tree = topic()
    names = {each["person"]["id"]: each["person"]["name"] for each in tree["friends"]}
    doubtful = [names[id] for id in tree["tree"][0]["unanswered"][:12]]
    listed = group.locator("h3:visible")
    expect(listed).to_have_text(doubtful)
    switch(group, doubtful[0], "May not").click()
    expect(group.get_by_text("Your answer").locator("visible=true")).to_have_count(1)
    expect(listed).to_have_text(doubtful)
    hospital = rules.get_by_role("button", name=re.compile("^In Hospital"))
    expect(hospital).to_contain_text("100% answered: 19 yes, 1 no")
    hospital.click()
    group.get_by_text("1 exception").click()
    expect_set(group, exception, "May not")
    press(group, "Rename Hospital")
    page.get_by_label("Name of the circle").fill("<b>Ward</b> 9")
    page.keyboard.press("Enter")
    expect(rules.get_by_role("button", name="In <b>Ward</b> 9").first).to_have_attribute(
        "aria-current", "true"
    )
    check_looks(page)

    edges = [["friend-80", f"friend-{number}"] for number in range(12, 60, 4)]
    change(page, "observed", ACCOUNT, observation={"people": [friend(80, 4)], "edges": edges})
    expect(page.get_by_text("1 new friend left out")).to_be_visible()
    open_tab(page, "Review 1")
    expect_set(page, newcomer, "May not")
    check_looks(page)
    switch(page, newcomer, "May see").click()
    expect_set(page, newcomer, "May see")
    assert topic()["summary"]["waiting"] == 0

    # An answer from another window must not be taken back under this one's name.
    expect(status).to_contain_text(newcomer)
    change(page, "answered", ACCOUNT, answer={"topic": "health", "stance": "no_one"})
    press(status, "Undo")
    expect(status).to_contain_text("nothing was undone")
    expect_set(page, newcomer, "May see")


def test_accounts_of_every_size(paired):
    for size in 0, 1, 2, 5000:
        account = {"site": "facebook", "id": str(size)}
        page = open_wizard(paired, account, network(size, links_each=2))
        if size:
            page.get_by_label("Account").select_option(f"facebook {size}")
        else:
            expect(page.get_by_role("heading", name="Find your friends")).to_be_visible()
            check_looks(page)
        press(page, "Health")
        press(page, "Some friends")
        if not size:
            expect(page.get_by_text("No friends seen yet.")).to_be_visible()
        else:
            for tab in "Rules", "Circles", "Review", "Map":
                open_tab(page, tab)
            page.get_by_role("application", name=f"Map of {size:,} friend").press("Enter")
            press(page.get_by_role("region", name="Chosen friend"), "May see")
            open_tab(page, "Friends")
            page.get_by_label("Search by name").fill(NAMES[size - 1])
            switch(page, NAMES[size - 1], "May not").click()
            expect(page.get_by_role("tabpanel").get_by_text("Your answer", exact=True)).to_be_visible()
            expect_set(page, NAMES[size - 1], "May not")
        page.close()

    account = {"site": "x", "id": "robin"}
    page = open_wizard(paired, account, network(3))
    page.get_by_label("Account").select_option("x robin")
    switch(page, "Who may see your health", "No one").click()
    expect_set(page, "Who may see your health", "No one")
    expect(page.get_by_role("button", name="Some friends")).to_have_count(0)
    expect(page.get_by_role("tab")).to_have_count(0)
    check_looks(page)
