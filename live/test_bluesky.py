"""The built extension and a real companion, against Bluesky's own data server and AppView."""

import json
import random
from itertools import permutations

from playwright.sync_api import expect

from e2e.bluesky.app import POSTS, feed_item, sign_in, xrpc
from e2e.stage import Stored, expect_badges, expect_everything_read, stored_once
from live.atproto import Member

PHONE = "Ring me on +44 20 7946 0958 tonight"
ACT = """async message => {
  const [tab] = await chrome.tabs.query({url: 'https://bsky.app/*'});
  return chrome.tabs.sendMessage(tab.id, message, {frameId: 0});
}"""
FETCH = """async ([url, token]) =>
  (await fetch(url, {headers: {Authorization: `Bearer ${token}`}})).status"""


def page_asks(page, member, method, **query):
    assert page.evaluate(FETCH, [xrpc(method, **query), member.token]) == 200


def visit(browser, page, stage, member, html=""):
    member.network.settle()
    sign_in(page, member.did, member.handle, member.token)
    stage.show(page, "/", html)
    page_asks(page, member, "app.bsky.actor.getProfile", actor=member.did)
    stored_once(browser, member.did, lambda stored: stored.profile)


def act(browser, member, kind, target):
    """Sends the tab what the dashboard sends once the user has confirmed."""
    message = {"account": {"site": "bluesky", "id": member.did}, "action": {"kind": kind, "target": target}}
    return browser.worker.evaluate(ACT, message)


def dids(members):
    return {member.did for member in members}


def test_map_my_circles(network, browser, page, stage, calls):
    me, stranger = Member(network, "nora"), Member(network, "stranger")
    people = [Member(network, f"person{number}") for number in range(18)]
    followed, followers = people[:14], people[2:]
    for person in followed:
        me.follow(person)
    follows_me = [person.follow(me) for person in followers]
    pairs = random.Random(1).sample(list(permutations(people, 2)), 40)
    # Two who only follow the user know each other, which no list of known followers shows.
    pairs = {*pairs, (people[16], people[17])}
    for one, other in [*pairs, (stranger, people[3]), (people[16], stranger)]:
        one.follow(other)
    visit(browser, page, stage, me)
    revision = me.revision()

    browser.run_job(page, "Map my circles")
    stored = Stored(browser, me.did)
    assert set(stored.people) == dids(people)
    assert (stored.those("followed_by_me"), stored.those("follows_me")) == (dids(followed), dids(followers))
    assert stored.edges == {frozenset(dids(pair)) for pair in pairs}
    assert {person["connections"] for person in stored.people.values()} == {"mapped"}

    followers[-1].delete(follows_me[-1])
    network.settle()
    browser.popup(page).get_by_role("button", name="Update: Map my circles").click()
    stored = stored_once(browser, me.did, lambda stored: followers[-1].did not in stored.those("follows_me"))
    assert stored.those("follows_me") == dids(followers[:-1])

    assert me.revision() == revision
    assert {request.method for request in calls} == {"GET"}
    assert me.token not in browser.call("export")["document"]
    assert stage.strays == []


def test_read_my_history_then_delete_a_post(network, browser, page, stage, calls):
    me = Member(network, "olga", description="Night nurse.", pronouns="she/her")
    friend, club = Member(network, "ben"), Member(network, "chessclub")
    own = [me.post(f"Note {number}.") for number in range(104)]
    own.append(me.post(PHONE))
    theirs = friend.post("The geese are back.")
    reply = me.post("I saw them from the ward.", reply={"root": theirs, "parent": theirs})
    me.create("app.bsky.feed.repost", {"subject": theirs})
    mention = {"$type": "app.bsky.richtext.facet#mention", "did": me.did}
    incidental = [
        friend.post("Get well soon.", reply={"root": own[0], "parent": own[0]}),
        friend.post("Look at this.", embed={"$type": "app.bsky.embed.record", "record": own[0]}),
        friend.post(
            "@olga.test hi", facets=[{"index": {"byteStart": 0, "byteEnd": 10}, "features": [mention]}]
        ),
    ]
    friend.create("app.bsky.feed.like", {"subject": own[0]})
    me.create("app.bsky.feed.like", {"subject": club.post("Blitz night on Friday.")})
    newest = own[-1]["uri"]
    visit(browser, page, stage, me, feed_item(me.handle, newest.rsplit("/")[-1], PHONE))

    sign_in(page, me.did, me.handle, me.expired_token())
    popup = browser.popup(page)
    popup.get_by_role("button", name="Start: Read my history").click()
    expect(popup.get_by_role("alert")).to_contain_text("Your Bluesky sign-in has run out")
    popup.close()
    assert "run out" in act(browser, me, "delete_post", newest)["error"]

    sign_in(page, me.did, me.handle, me.token)
    browser.run_job(page, "Read my history")
    stored = Stored(browser, me.did)
    kinds = {"post": own, "comment": [reply], "incidental": incidental}
    wanted = {post["uri"]: kind for kind, posts in kinds.items() for post in posts}
    assert {id: post["kind"] for id, post in stored.posts.items()} == wanted
    assert stored.posts[own[0]["uri"]]["reactions"] == 3
    assert stored.fields == {"bio": "Night nurse.", "pronouns": "she/her"}
    assert stored.likes == {"Chessclub"}
    assert me.call("app.bsky.notification.getUnreadCount")["count"] == 4
    expect_badges(browser, page, POSTS, [1])

    revision = me.revision()
    assert "error" in act(browser, me, "delete_post", theirs["uri"])
    assert "error" in act(browser, me, "remove_follower", friend.did)

    dashboard = browser.dashboard("effect")
    dashboard.get_by_role("listitem").filter(has_text="7946").get_by_label("Delete this post").check()
    dashboard.get_by_role("button", name="Preview deletion").click()
    preview = dashboard.get_by_role("dialog")
    expect(preview).to_contain_text(PHONE)
    expect(preview.get_by_role("button", name="Delete them")).to_be_disabled()
    with dashboard.expect_download() as saved:
        preview.get_by_role("button", name="Save a copy").click()
    assert [post["text"] for post in json.loads(saved.value.path().read_text())] == [PHONE]
    assert me.revision() == revision
    preview.get_by_role("button", name="Delete them").click()
    expect(preview).to_be_hidden()
    network.settle()
    left = me.call("app.bsky.feed.getPosts", uris=[newest, own[-2]["uri"]])["posts"]
    assert [post["uri"] for post in left] == [own[-2]["uri"]]
    stored = stored_once(browser, me.did, lambda stored: newest not in stored.posts)
    assert len(stored.posts) == len(wanted) - 1
    # A post that is already gone is no failure.
    assert act(browser, me, "delete_post", newest) == {}
    assert stage.strays == []


def test_the_replies_that_the_app_asks_for(network, browser, page, stage, calls):
    me, friend = Member(network, "petra"), Member(network, "quinn")
    me.follow(friend)
    own = me.post("Away until Sunday.")
    link = {"uri": "https://example.org/", "title": "", "description": ""}
    quoting = friend.post(
        "Lucky her.",
        embed={
            "$type": "app.bsky.embed.recordWithMedia",
            "record": {"$type": "app.bsky.embed.record", "record": own},
            "media": {"$type": "app.bsky.embed.external", "external": link},
        },
    )
    feed = friend.create("app.bsky.feed.generator", {"did": "did:web:feeds.example", "displayName": "Birds"})
    me.create("app.bsky.feed.like", {"subject": feed})
    visit(browser, page, stage, me)

    page_asks(page, me, "app.bsky.feed.getQuotes", uri=own["uri"])
    stored = stored_once(browser, me.did, lambda stored: stored.posts)
    assert set(stored.posts) == {own["uri"], quoting["uri"]}
    assert stored.posts[quoting["uri"]]["links"] == [link["uri"]]
    assert stored.those("followed_by_me") == {friend.did}
    page_asks(page, me, "app.bsky.feed.getTimeline")
    page_asks(page, me, "app.bsky.feed.searchPosts", q="Away")
    page_asks(page, me, "app.bsky.unspecced.getPostThreadV2", anchor=own["uri"])
    page_asks(page, me, "app.bsky.unspecced.getPostThreadV2", anchor=f"{own['uri']}gone")
    page_asks(page, me, "app.bsky.unspecced.getPostThreadOtherV2", anchor=own["uri"])
    page_asks(page, me, "app.bsky.feed.getFeedGenerators", feeds=feed["uri"])
    assert stored_once(browser, me.did, lambda stored: stored.likes).likes == {"Birds"}
    expect_everything_read(browser, page)
