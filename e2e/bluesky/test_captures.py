"""The reader and the badges on pages and replies captured from Bluesky's real app and server."""

import json
import re
from urllib.parse import urlsplit

from e2e.bluesky.app import POSTS, SERVER, sign_in
from e2e.harness import BADGE
from e2e.stage import expect_badges, expect_everything_read, stored_once

ME = "did:plc:keodayy2pjgki5l4y3kintrb"
IVO = "did:plc:k4nrhi4nrelpdeasbj2thv6d"
# A later capture of one visit holds only the calls made since the one before.
EARLIER = {
    "composer-posted": "composer",
    "composer-threadgate": "composer",
    "profile-via-spa-navigation": "home",
}
# Every post by the user, and the one that quotes the user.
OWN = """posts => posts.map(post =>
  Number(post.dataset.testid.endsWith('-by-alma.test') || post.textContent.includes('So proud of her.')))"""


def calls_in(folder, name):
    return json.loads((folder / f"{name}.api.json").read_text())


def replay(stage, page, folder, name):
    html = (folder / f"{name}.html").read_text()
    stage.show(page, urlsplit(re.search(r"<!-- (\S+) -->", html)[1]).path, html)
    for call in (calls_in(folder, EARLIER[name]) if name in EARLIER else []) + calls_in(folder, name):
        url = call["url"].replace("http://localhost:2583", SERVER)
        stage.call(page, url, call["response"], sent=call.get("request"), status=call["status"])


def test_every_captured_page(browser, page, stage, shared):
    folder = shared / "sites/bluesky"
    sign_in(page, ME, "alma.test")
    badged = {}
    for name in sorted(path.stem for path in folder.glob("*.html")):
        replay(stage, page, folder, name)
        wanted = page.locator(POSTS).evaluate_all(OWN)
        expect_badges(browser, page, POSTS, wanted)
        badged[name] = sum(wanted)
        if visible := page.locator(f"{BADGE}:visible").count():
            # Each names a post that the companion holds. A dialog hides the page behind it from this.
            assert name.startswith("composer") or len(browser.settled_badges(page)) == visible
        expect_everything_read(browser, page)
        if name == "composer":
            page.locator(".ProseMirror").fill("Ring me on +44 20 7946 0958 tonight")
            browser.frame(page, "draft").get_by_role("heading", name="Phone number:").wait_for()
    assert len(badged) == 10
    assert (badged["home"], badged["thread"], badged["followers"]) == (6, 2, 0)
    assert badged["profile-via-spa-navigation"] > badged["profile"] > 0

    stored = stored_once(browser, ME, lambda stored: len(stored.posts) >= 8)
    assert sorted((post["kind"], post["text"]) for post in stored.posts.values()) == [
        ("comment", "Thank you, first night shift on Friday."),
        ("incidental", "Congratulations, Alma!"),
        ("incidental", "So proud of her."),
        ("post", "Away in Lisbon for two weeks, the flat is empty!"),
        ("post", "Migraine again, the doctor changed my medication."),
        ("post", "My test results came back today."),
        ("post", "My test results came back today."),
        ("post", "Started my new job as a nurse at the city clinic today."),
    ]
    assert {post["audience"]["scope"] for post in stored.posts.values()} == {"public"}
    assert stored.posts[f"at://{ME}/app.bsky.feed.post/3n6452hclat23"]["reactions"] == 3
    assert (stored.profile["name"], stored.profile["follower_count"]) == ("Alma Example", 13)
    assert stored.fields == {"bio": "Invented test account."}
    assert (len(stored.those("follows_me")), len(stored.those("followed_by_me"))) == (13, 13)
    known = next(call for call in calls_in(folder, "known-followers") if "KnownFollowers" in call["url"])
    assert stored.edges == {frozenset((IVO, row["did"])) for row in known["response"]["followers"]}
    assert stored.people[IVO]["connections"] == "mapped"
    assert "alma@example.com" not in browser.call("export")["document"]
