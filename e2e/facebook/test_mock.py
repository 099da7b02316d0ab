"""Badges, the composer, friends and lists on the mock Facebook."""

from playwright.sync_api import expect

from e2e.facebook.mock import ADA, FRIENDS, ILLNESS, ME
from e2e.facebook.shapes import ORIGIN
from e2e.harness import BADGE

BADGED = f"""() => [...document.querySelectorAll('{BADGE}')]
  .map(badge => badge.closest('[aria-posinset]').ariaPosInSet).join()"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_badges_on(browser, page, places):
    browser.until(lambda: page.evaluate(BADGED) == places)


def test_the_feed_and_the_composer_with_no_request_of_ours(browser, page, gate, stored):
    gate.requests.clear()
    page.reload()
    expect_badges_on(browser, page, "1,3")
    press(page, "Mehr")
    # Not the friend's post, nor her share of the user's, nor the user's share of hers.
    expect_badges_on(browser, page, "1,3,6")
    page.evaluate("mock.graphql('MWChatThreadQuery')")
    me = stored.once(ME["id"], lambda me: "6" in me.posts)
    assert {id: me.audience(id) for id in me.posts} == {
        "1": {"scope": "public"},
        "3": {"scope": "friends", "deny": ["2004"]},
        "6": {"scope": "custom", "allow": ["7001"]},
    }
    assert me.profile["default_audience"]["scope"] == "friends"
    browser.until(lambda: "Waiting to be checked" not in browser.settled_badges(page))
    revealing, plain, _ = browser.settled_badges(page)
    assert revealing != plain

    page.evaluate("mock.reuse(1, '2'), mock.reuse(3, '1')")
    expect_badges_on(browser, page, "3,6")
    assert browser.settled_badges(page)[0] == revealing
    page.locator(BADGE).first.click()
    expect(browser.frame(page, "post").get_by_text("diabetes").first).to_be_visible()
    browser.frame(page, "post").get_by_role("button", name="Close").click()

    change = "([name, input]) => mock.graphql(name, {input})"
    page.evaluate(change, ["CometPrivacySelectorSavePrivacyMutation", {"post": "1", "state": "SELF"}])
    page.evaluate(change, ["useCometTrashPostMutation", {"post": "6"}])
    me = stored.once(ME["id"], lambda me: "6" not in me.posts)
    assert me.audience("1") == {"scope": "only_me"}
    assert set(me.posts) == {"1", "3"}

    page.bring_to_front()
    press(page, "Chat")
    page.get_by_role("textbox").press_sequentially("I have asthma")
    page.wait_for_timeout(500)
    assert not any("view=draft" in frame.url for frame in page.frames)
    page.get_by_role("dialog").evaluate("dialog => dialog.remove()")
    press(page, "Beitrag erstellen")
    page.get_by_role("textbox").fill(ILLNESS)
    draft = browser.frame(page, "draft")
    expect(draft.get_by_text("diabetes").first).to_be_visible()
    audience = draft.locator("h2[aria-live] + p")
    expect(audience).to_contain_text("friends", ignore_case=True)
    page.get_by_role("button", name="Freunde", exact=True).dispatch_event("click")
    expect(audience).to_contain_text("anyone", ignore_case=True)

    page.get_by_role("dialog").evaluate("dialog => dialog.remove()")
    press(page, "Alle Freunde")
    expect(browser.frame(page, "prompt").get_by_role("button", name="Snooze a day")).to_be_visible()
    made_by_the_page = [("POST", ORIGIN + path) for path in page.evaluate("mock.sent")]
    assert gate.requests == [("GET", f"{ORIGIN}/"), *made_by_the_page]


def test_friends_mutual_friends_and_lists(browser, page, facebook, gate, stored):
    press(page, "Alle Freunde")
    me = stored.once(ME["id"], lambda me: me.people)
    assert set(me.people) == {friend["id"] for friend in FRIENDS}
    assert me.profile["follower_count"] == len(FRIENDS)
    assert not any("avatar" in person for person in me.people.values())

    page.goto(me.people[ADA["id"]]["mutual_url"])
    me = stored.once(ME["id"], lambda me: me.edges)
    assert len(me.edges) == 4
    assert "connections" not in me.people[ADA["id"]]
    press(page, "Mehr")
    me = stored.once(ME["id"], lambda me: me.people[ADA["id"]].get("connections") == "mapped")
    assert me.edges == {frozenset((ADA["id"], friend["id"])) for friend in facebook.mutuals[ADA["id"]]}

    left_out = facebook.friends.pop()
    page.goto(f"{ORIGIN}/friends/list")
    me = stored.once(ME["id"], lambda me: me.profile["follower_count"] == len(FRIENDS) - 1)
    assert me.people[left_out["id"]]["follows_me"]

    page.goto(f"{ORIGIN}/friends/friendlist")
    assert stored.once(ME["id"], lambda me: me.lists).lists == {"Familie": None}
    page.goto(f"{ORIGIN}/lists/7001/")
    stored.once(ME["id"], lambda me: me.lists == {"Familie": ["2002", "2003"]})
    press(page, "Hinzufügen/Entfernen")
    for name in ("Ada Brandt", "Bela Conti"):
        page.get_by_role("checkbox", name=name).click()
    press(page, "Speichern")
    stored.once(ME["id"], lambda me: me.lists == {"Familie": ["2001", "2003"]})

    page.evaluate("mock.graphql('FriendingCometFriendsListPaginationQuery')")
    expect(browser.popup(page).get_by_role("alert")).to_contain_text("Not read: friends.")
    assert all(url.startswith(ORIGIN) for _, url in gate.requests)


def test_acting_as_a_page_is_not_the_user(browser, page, stored):
    expect_badges_on(browser, page, "1,3")
    browser.context.add_cookies([{"name": "i_user", "value": "5000", "url": ORIGIN}])
    press(page, "Mehr")
    expect(page.locator("[aria-posinset]")).to_have_count(6)
    expect(page.locator(BADGE)).to_have_count(0)
    browser.context.clear_cookies()
    press(page, "Alle Freunde")
    assert set(stored.once(ME["id"], lambda me: me.people).posts) == {"1", "3"}
    assert set(stored.accounts()) == {ME["id"]}
