"""Browsing X, on fixtures of our own."""

from playwright.sync_api import expect

from e2e.harness import BADGE
from e2e.stage import expect_badges, stored_once
from e2e.x.app import COMPOSER, ORIGIN, POSTS, article, ask, initial_state, sign_in, timeline, tweet, user

PHONE = "Ring me on +44 20 7946 0958 tonight"
NORA, BEN = user("1", "nora"), user("2", "ben")


def test_a_whole_visit_sends_x_no_request(companion, browser, page, stage):
    sign_in(page, "1")
    feed = article("nora", "11", PHONE) + article("ben", "12", "Geese")
    stage.show(page, "/home", initial_state("1", "nora") + COMPOSER + feed)
    tweets = [tweet("11", NORA, PHONE), tweet("12", BEN, "Geese"), tweet("13", NORA, "Soup again.")]
    ask(stage, page, "HomeTimeline", timeline("tweet", tweets), post=True)
    ask(stage, page, "DmAllSearchSlice", timeline("tweet", [tweet("14", NORA, "Psst")]))
    expect_badges(browser, page, POSTS, [1, 0])
    page.locator(BADGE).click()
    expect(browser.frame(page, "post").get_by_role("heading", name="Phone number:")).to_be_visible()
    page.keyboard.press("Escape")

    # X reuses a row for another post.
    reuse = "(link, path) => link.setAttribute('href', path)"
    page.locator("a:has(time)").first.evaluate(reuse, "/ben/status/15")
    page.locator("a:has(time)").last.evaluate(reuse, "/nora/status/13")
    expect_badges(browser, page, POSTS, [0, 1])
    assert "Nothing found" in browser.settled_badges(page)[0]

    page.locator("#message").fill(PHONE)
    page.locator("#post").click()
    page.keyboard.insert_text("Write to nora@example.org")
    draft = browser.frame(page, "draft")
    expect(draft.get_by_role("heading", name="E-mail address:")).to_be_visible()
    expect(draft.get_by_role("main")).not_to_contain_text("Phone")
    public = draft.get_by_role("main").inner_text()
    stage.call(page, f"{ORIGIN}/i/api/1.1/account/settings.json", {"protected": True}, sent={}, xhr=True)
    browser.until(lambda: "follow" in (now := draft.get_by_role("main").inner_text()) and now != public)
    page.locator("#post").clear()

    friends = [user(str(100 + number), f"friend{number}", friend=True) for number in range(12)]
    ask(stage, page, "Following", timeline("user", friends), userId="1")
    ask(stage, page, "FollowersYouKnow", timeline("user", friends[:2]), userId="111")
    expect(browser.frame(page, "prompt").get_by_role("heading", level=2)).to_be_visible()
    ask(
        stage,
        page,
        "DeleteTweet",
        {"data": {"delete_tweet": {"tweet_results": {}}}},
        post=True,
        tweet_id="13",
    )
    stored = stored_once(browser, "1", lambda stored: "13" not in stored.posts)
    assert set(stored.posts) == {"11"}
    assert stored.profile["locked"]
    assert stored.edges == {frozenset(("111", "100")), frozenset(("111", "101"))}
    assert stored.people["100"]["mutual_url"] == f"{ORIGIN}/friend0/followers_you_follow"

    popup = browser.popup(page)
    expect(popup.get_by_text("Read in this tab as you browse")).to_be_visible()
    expect(popup.get_by_text("Map my circles")).to_have_count(0)
    expect(browser.dashboard().get_by_role("heading", level=1)).to_be_visible()
    assert "twimg" not in browser.call("export")["document"]
    assert stage.strays == []
    # Shows that a request of the extension's own would have been noticed.
    control = f"http://127.0.0.1:{companion.port}/"
    browser.worker.evaluate("url => fetch(url).catch(() => {})", control)
    assert stage.strays == [control]


def test_switching_accounts_in_another_tab(browser, page, stage):
    sign_in(page, "1")
    stage.show(page, "/home", article("nora", "11", PHONE) + article("ben", "12", "Geese"))
    both = timeline(
        "tweet", [tweet("11", NORA, PHONE), tweet("12", user("2", "ben", protected=True), "Geese")]
    )
    ask(stage, page, "HomeLatestTimeline", both)
    expect_badges(browser, page, POSTS, [1, 0])
    sign_in(page, "2")
    ask(stage, page, "HomeLatestTimeline", both)
    expect_badges(browser, page, POSTS, [0, 1])
    ben = stored_once(browser, "2", lambda ben: ben.posts)
    assert {id: post["audience"]["scope"] for id, post in ben.posts.items()} == {"12": "followers"}
    assert set(stored_once(browser, "1", lambda nora: nora.posts).posts) == {"11"}

    ask(stage, page, "Followers", {"data": {"people": [{"pk": 3}]}}, userId="2")
    expect(browser.popup(page).get_by_role("alert")).to_contain_text("Not read: friends")
