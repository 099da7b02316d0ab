"""The reader and the badges on pages captured from Mastodon's real web client."""

import json
import re

import pytest
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from e2e.harness import BADGE

CAPTURED_AT = "http://localhost:3000"
ME = "115000000000000001"
POLICY = {"Content-Security-Policy": "default-src 'none'; connect-src 'self'; frame-src 'self' https:"}

REPLAY = """async calls => {
  for (const {method, url} of calls) await new Promise(done => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.onloadend = done;
    request.send();
  });
}"""
# The opened post has no id of its own.
POSTS = """() => [...document.querySelectorAll('.status[data-id], .detailed-status')].map(post => [
  post.dataset.id ?? post.querySelector('.detailed-status__datetime').href.split('/').pop(),
  [...post.querySelectorAll('[data-whosees=badge]')]
    .filter(badge => badge.closest('.status, .detailed-status') === post).length,
])"""
SWAP_FEED = """html => document.querySelector('#mastodon')
  .replaceChildren(...new DOMParser().parseFromString(html, 'text/html')
    .querySelector('#mastodon').children)"""


class Captures:
    def __init__(self, folder):
        self.folder = folder
        self.names = sorted(path.stem for path in folder.glob("*.html"))
        self.replies = {}
        every = [
            found
            for name in self.names
            for call in self.calls(name)
            for found in objects_in(call.get("response"))
        ]
        self.statuses = {
            found["id"]: found for found in every if "visibility" in found and "content" in found
        }
        self.own = {
            id
            for id, status in self.statuses.items()
            if status["account"]["id"] == ME and status["visibility"] != "direct" and not status["reblog"]
        }

    def html(self, name):
        return (self.folder / f"{name}.html").read_text().replace(CAPTURED_AT, "")

    def calls(self, name):
        calls = json.loads((self.folder / f"{name}.api.json").read_text())
        return [
            {**call, "url": call["url"].removeprefix(CAPTURED_AT)}
            for call in calls
            if call["url"].startswith(CAPTURED_AT)
        ]

    def replay(self, page, name):
        for call in self.calls(name):
            self.replies[call["url"].split("?")[0]] = call
            page.evaluate(REPLAY, [call])


def objects_in(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from objects_in(child)


@pytest.fixture
def captures(shared):
    return Captures(shared / "sites/mastodon")


@pytest.fixture
def site_app(captures):
    app = FastAPI()

    @app.api_route("/api/{_:path}", methods=["GET", "POST"])
    def api(request: Request):
        call = captures.replies[request.url.path]
        return Response(json.dumps(call.get("response")), call["status"], media_type="application/json")

    @app.get("/")
    def capture(name: str = "home"):
        return HTMLResponse(captures.html(name), headers=POLICY)

    return app


def expect_own_posts_badged_once(browser, page, captures):
    posts = [id for id, _ in page.evaluate(POSTS)]
    wanted = [[id, int(id in captures.own)] for id in posts]
    browser.until(lambda: page.evaluate(POSTS) == wanted)
    count = sum(badges for _, badges in wanted)
    assert page.locator(BADGE).count() == count
    # An open dialog hides the rest of the page from screen readers.
    if count and not page.locator("[inert]").count():
        assert len(browser.settled_badges(page)) == count
    return count


def test_every_captured_page(browser, page, site, captures):
    badged = {}
    for name in captures.names:
        page.goto(f"{site}/?name={name}")
        # A later capture of one visit holds only the calls made since the one before.
        captures.replay(page, re.sub("-(scrolled|visibility)$", "", name))
        captures.replay(page, name)
        badged[name] = expect_own_posts_badged_once(browser, page, captures)
    assert all(badged[name] for name in ("home", "home-redesign-flag", "profile", "thread"))
    assert not any(badged[name] for name in ("followers", "friend-profile"))

    [stored] = json.loads(browser.call("export")["document"])["accounts"]
    posts = [item["record"] for item in stored["items"] if item["kind"] == "post"]
    assert {post["id"] for post in posts if "kind" not in post or post["kind"] == "comment"} == captures.own
    assert not any(captures.statuses[post["id"]]["visibility"] == "direct" for post in posts)
    assert any(post.get("warning") for post in posts)
    own_lists = [
        call for name in captures.names for call in captures.calls(name) if f"{ME}/followers" in call["url"]
    ]
    followers = {account["id"] for call in own_lists for account in call["response"]}
    people = [person["record"] for person in stored["people"] if person["record"]]
    assert len(followers) == 88
    assert followers <= {person["id"] for person in people if person.get("follows_me")}


def test_rows_emptied_off_screen_and_filled_again(browser, page, captures):
    captures.replay(page, "home")
    captures.replay(page, "home-scrolled")
    counts = []
    for name in ("home", "home-scrolled", "home"):
        page.evaluate(SWAP_FEED, captures.html(name))
        counts.append(expect_own_posts_badged_once(browser, page, captures))
    assert counts[0] == counts[2] > 0
