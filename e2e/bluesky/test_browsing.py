"""Browsing Bluesky, on fixtures of our own."""

from playwright.sync_api import expect

from e2e.bluesky.app import COMPOSER, POSTS, did, feed_item, opened, profile, quote, sign_in, uri, view, xrpc
from e2e.harness import BADGE
from e2e.stage import expect_badges, stored_once

PHONE = "Ring me on +44 20 7946 0958 tonight"
SOUP = "Soup again."
NAVIGATE = """([path, html]) => {
  for (const screen of document.querySelectorAll('section')) {
    screen.style.display = 'none';
    screen.ariaHidden = 'true';
  }
  history.pushState(null, '', path);
  document.body.insertAdjacentHTML('beforeend', `<section>${html}</section>`);
}"""


def timeline(stage, page, *views):
    stage.call(page, xrpc("app.bsky.feed.getTimeline"), {"feed": [{"post": view} for view in views]})


def test_badges_prompt_composer_and_deletion(browser, page, stage):
    sign_in(page, did("nora"), "nora.test")
    phone, soup = view("nora", "1", PHONE), view("nora", "2", SOUP)
    items = [
        feed_item("nora.test", "1", PHONE),
        feed_item("ben.test", "3", 'See <a href="/profile/nora.test/post/1" data-tooltip="x">this</a>'),
        feed_item("ben.test", "4", "She means it", quote(PHONE)),
    ]
    stage.show(page, "/", f"{COMPOSER}<section>{''.join(items)}</section>")
    timeline(stage, page, phone, view("ben", "3", "See this"), view("ben", "4", "She means it", phone))
    stage.call(page, xrpc("chat.bsky.convo.getMessages"), {"feed": [{"post": view("nora", "9", "Psst")}]})
    expect_badges(browser, page, POSTS, [1, 0, 1])
    page.locator(BADGE).last.click()
    expect(browser.frame(page, "post").get_by_role("heading", name="Phone number:")).to_be_visible()
    page.keyboard.press("Escape")

    # An opened post has no link, and the address now speaks only of the newest screen.
    for post in (phone, soup):
        path = f"/profile/nora.test/post/{post['uri'].rsplit('/')[-1]}"
        page.evaluate(NAVIGATE, [path, opened("nora.test", post["record"]["text"])])
        thread = {"thread": [{"depth": 0, "value": {"post": post}}]}
        stage.call(page, xrpc("app.bsky.unspecced.getPostThreadV2"), thread)
        expect(page.locator(f"{BADGE}:visible")).to_have_count(1)
    expect_badges(browser, page, POSTS, [1, 0, 1, 1, 1])
    [about_soup] = browser.settled_badges(page)
    page.evaluate("""() => {
      const [, earlier, newest] = document.querySelectorAll('section');
      newest.remove();
      earlier.style.display = earlier.ariaHidden = null;
      history.back();
    }""")
    [about_phone] = browser.settled_badges(page)
    assert about_phone != about_soup
    assert "Nothing found" in about_soup

    page.locator(".ProseMirror").click()
    page.keyboard.insert_text(PHONE)
    draft = browser.frame(page, "draft")
    expect(draft.get_by_role("heading", name="Phone number:")).to_be_visible()
    draft.get_by_role("button", name="Use vaguer wording").click()
    expect(page.locator(".ProseMirror")).not_to_contain_text("7946")
    page.locator(".ProseMirror").clear()

    friends = [profile(f"friend{number}", friend_of="nora") for number in range(12)]
    stage.call(page, xrpc("app.bsky.graph.getFollowers"), {"subject": profile("nora"), "followers": friends})
    expect(browser.frame(page, "prompt").get_by_role("heading", level=2)).to_be_visible()

    deletion = {"repo": did("nora"), "collection": "app.bsky.feed.post", "rkey": "2"}
    stage.call(page, xrpc("com.atproto.repo.deleteRecord"), {}, sent=deletion)
    stored = stored_once(browser, did("nora"), lambda stored: uri("nora", "2") not in stored.posts)
    assert set(stored.posts) == {uri("nora", "1"), uri("ben", "4")}
    assert stage.strays == []


def test_switching_accounts_without_a_reload(browser, page, stage):
    sign_in(page, did("nora"), "nora.test")
    stage.show(page, "/", feed_item("nora.test", "1", PHONE) + feed_item("ben.test", "2", SOUP))
    both = view("nora", "1", PHONE), view("ben", "2", SOUP)
    timeline(stage, page, *both)
    expect_badges(browser, page, POSTS, [1, 0])

    # The app asks as the new account a moment before its storage says so.
    stage.call(page, xrpc("app.bsky.actor.getProfile"), profile("cleo", friend_of="ben"))
    sign_in(page, did("ben"), "ben.test")
    timeline(stage, page, *both)
    expect_badges(browser, page, POSTS, [0, 1])
    assert set(stored_once(browser, did("ben"), lambda ben: ben.posts).posts) == {uri("ben", "2")}
    nora = stored_once(browser, did("nora"), lambda nora: nora.posts)
    assert (set(nora.posts), nora.people) == ({uri("nora", "1")}, {})

    stage.call(page, xrpc("app.bsky.feed.getTimeline"), {"items": []})
    expect(browser.popup(page).get_by_role("alert")).to_contain_text("Not read: posts")
