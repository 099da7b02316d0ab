"""Serves a site under its real host name from fixtures, and shows what the companion stored of it."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from e2e.harness import BADGE

HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
# Bluesky's client hands fetch a Request whose body is bytes. X's uses XMLHttpRequest.
SEND = """async ({method, url, sent, xhr}) => {
  if (!xhr) {
    const body = sent && new TextEncoder().encode(sent);
    return void await (await fetch(new Request(url, {method, body}))).text();
  }
  const request = new XMLHttpRequest();
  request.open(method, url);
  await new Promise(done => { request.onloadend = done; request.send(sent); });
}"""


class Stage:
    """Every request is answered here or aborted, so none leaves the machine."""

    def __init__(self, context, origin):
        self.origin = origin
        self.html = HEAD
        self.strays = []
        """The addresses of all requests that the test did not have the page make."""
        self._replies = {}
        context.route("**/*", self._answer)

    def show(self, page, path, html):
        self.html = html if html.startswith("<!") else HEAD + html
        page.goto(self.origin + path)

    def call(self, page, url, reply, *, sent=None, status=200, xhr=False):
        """Has the page make one request, and get this reply."""
        self._replies[url] = status, reply
        method, body = ("GET", None) if sent is None else ("POST", json.dumps(sent))
        page.evaluate(SEND, {"method": method, "url": url, "sent": body, "xhr": xhr})

    def _answer(self, route, request):
        if urlsplit(request.url).scheme in ("chrome", "chrome-extension"):
            return route.continue_()
        if request.url in self._replies:
            status, reply = self._replies.pop(request.url)
            return route.fulfill(status=status, body=json.dumps(reply), content_type="application/json")
        if request.is_navigation_request() and request.url.startswith(f"{self.origin}/"):
            return route.fulfill(body=self.html, content_type="text/html; charset=utf-8")
        self.strays.append(request.url)
        return route.abort()


class Stored:
    """One account in the companion's export, under the site's ids."""

    def __init__(self, browser, account_id):
        accounts = json.loads(browser.call("export")["document"])["accounts"]
        empty = {"record": None, "items": [], "people": [], "edges": []}
        found = next((account for account in accounts if account["site_id"] == account_id), empty)

        def records(kind):
            return [item["record"] for item in found["items"] if item["kind"] == kind and item["record"]]

        people = {person["id"]: person["record"] for person in found["people"] if person["record"]}
        self.profile = found["record"]
        self.posts = {post["id"]: {"kind": "post", **post} for post in records("post")}
        self.fields = {field["kind"]: field["text"] for field in records("field")}
        self.likes = {like["name"] for like in records("like")}
        self.people = {person["id"]: person for person in people.values()}
        self.edges = {
            frozenset(people[edge[end]]["id"] for end in ("low", "high")) for edge in found["edges"]
        }

    def those(self, flag):
        return {id for id, person in self.people.items() if person.get(flag)}


def stored_once(browser, account_id, condition):
    """Replies are stored in order, so waiting for the last one's effect waits for them all."""
    return browser.until(lambda: condition(stored := Stored(browser, account_id)) and stored)


def expect_badges(browser, page, posts, counts):
    """`counts` has a number for each element that matches the selector `posts`."""
    count = "(posts, badge) => posts.map(post => post.querySelectorAll(badge).length)"
    browser.until(lambda: page.locator(posts).evaluate_all(count, BADGE) == counts)
    expect(page.locator(BADGE)).to_have_count(sum(counts))


def expect_everything_read(browser, page):
    popup = browser.popup(page)
    expect(popup.get_by_role("button", name="Switch off")).to_be_visible()
    expect(popup.get_by_text("Not read:")).to_have_count(0)
    popup.close()
