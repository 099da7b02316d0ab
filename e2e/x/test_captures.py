"""The reader on replies captured from X. No markup was captured, so the page is our own."""

import json

from e2e.stage import expect_badges, expect_everything_read, stored_once
from e2e.x.app import POSTS, article, ask, sign_in, user

ME, HANDLE = "6637185898", "SAfisozumuf"
SUGGESTED = {"24894226", "61668467", "1323353873657686524"}


def entries_in(reply):
    instructions = reply["data"]["user"]["result"]["timeline"]["timeline"]["instructions"]
    entries = [entry for step in instructions for entry in step.get("entries", [step.get("entry")]) if entry]
    rows = [row for entry in entries for row in entry["content"].get("items", [{"item": entry["content"]}])]
    return [row["item"].get("itemContent", {}) for row in rows]


def results_in(reply, kind):
    return [item[f"{kind}_results"]["result"] for item in entries_in(reply) if f"{kind}_results" in item]


def ids_in(reply):
    return {row["rest_id"] for row in results_in(reply, "user")}


def test_every_captured_reply(browser, page, stage, shared):
    replies = {path.stem: json.loads(path.read_text()) for path in (shared / "sites/x").glob("*.json")}
    old, new = replies.pop("Following_2026-07_legacy"), replies.pop("Following_2026-08")
    followers, tweets = replies.pop("Followers_2026-08"), replies.pop("UserTweets_2026-08")
    profile = replies.pop("UserByScreenName_2026-08")
    assert not replies

    shown = results_in(tweets, "tweet")
    retweets = {row["rest_id"] for row in shown if "retweeted_status_result" in row["legacy"]}
    written = {row["rest_id"]: row for row in shown if row["rest_id"] not in retweets}
    sign_in(page, ME)
    articles = [article(HANDLE, id, "") for id in written] + [article("other", "5", "")]
    stage.show(page, f"/{HANDLE}", "".join(articles))
    ask(stage, page, "UserByScreenName", profile, screen_name=HANDLE)
    ask(stage, page, "UserTweets", tweets, userId=ME)
    expect_badges(browser, page, POSTS, [1] * len(written) + [0])
    assert len(browser.settled_badges(page)) == len(written)

    stored = stored_once(browser, ME, lambda stored: stored.posts)
    own = {id: post for id, post in stored.posts.items() if post["kind"] != "incidental"}
    assert len(retweets) == 16
    assert not retweets & set(stored.posts)
    assert set(written) <= set(own)
    assert all(post["url"].startswith(f"https://x.com/{HANDLE}/") for post in own.values())
    assert stored.posts["2069135190976047126"]["kind"] == "incidental"
    assert "2019125201479545619" not in stored.posts
    pinned = own["2053101114178391201"]
    assert (pinned["reactions"], pinned["audience"]) == (7757, {"scope": "public"})
    assert pinned["text"].endswith("rain. http://link.example/")
    assert (stored.profile["handle"], stored.profile["follower_count"]) == (f"@{HANDLE}", 669305)
    assert (stored.fields["home"], stored.fields["website"]) == ("548.9.9.8", "https://link.example/")
    assert stored.fields["bio"].startswith("Tea music")
    assert set(stored.people) == {"1633880595146906417"}

    # As a stranger's lists, they show only the few whom the user follows.
    for reply in (old, new):
        ask(stage, page, "Following", reply, userId="9")
    ask(stage, page, "Followers", followers, userId=ME)
    stored = stored_once(browser, ME, lambda stored: stored.those("follows_me"))
    assert stored.those("follows_me") == ids_in(followers)
    assert 3 <= len(stored.those("followed_by_me")) <= 7
    assert not SUGGESTED & set(stored.people)

    ask(stage, page, "Following", old, userId=ME)
    stored = stored_once(browser, ME, lambda stored: ids_in(old) <= stored.those("followed_by_me"))
    assert stored.people["722157236"]["bio"] == "Fun Kitchen"
    # No reply of FollowersYouKnow was captured. It is described as having this same shape.
    ask(stage, page, "UserByScreenName", {"data": {"user": {"result": user("7", "ben", friend=True)}}})
    ask(stage, page, "FollowersYouKnow", new, userId="7")
    stored = stored_once(browser, ME, lambda stored: stored.edges)
    assert stored.edges == {frozenset(("7", id)) for id in ids_in(new)}
    assert stored.people["7"]["connections"] == "mapped"
    assert not any("avatar" in person for person in stored.people.values())
    expect_everything_read(browser, page)
    assert stage.strays == []
