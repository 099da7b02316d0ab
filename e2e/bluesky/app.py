"""A small stand-in for Bluesky's web app: its storage, its markup and its replies."""

import json
from urllib.parse import urlencode

ORIGIN = "https://bsky.app"
SERVER = "https://pds.example"
POSTS = '[data-testid^="feedItem-by-"], [data-testid^="postThreadItem-by-"]'
COMPOSER = (
    '<div data-testid="composePostView"><div class="ProseMirror" contenteditable><p><br></p></div></div>'
)


def sign_in(page, did, handle, token="unused"):
    account = {"did": did, "handle": handle, "service": "https://entry.example/", "pdsUrl": f"{SERVER}/"}
    session = {"currentAccount": {"did": did}, "accounts": [{**account, "accessJwt": token}]}
    page.evaluate("state => localStorage.setItem('BSKY_STORAGE', state)", json.dumps({"session": session}))


def xrpc(method, **query):
    return f"{SERVER}/xrpc/{method}" + (f"?{urlencode(query)}" if query else "")


def did(name):
    return f"did:plc:{name}"


def uri(name, key):
    return f"at://{did(name)}/app.bsky.feed.post/{key}"


def profile(name, friend_of=None):
    viewer = friend_of and {
        "following": f"at://{did(friend_of)}/app.bsky.graph.follow/1",
        "followedBy": f"at://{did(name)}/app.bsky.graph.follow/1",
    }
    return {"did": did(name), "handle": f"{name}.test", "displayName": name.title(), "viewer": viewer or {}}


def view(name, key, text, quoting=None):
    record = {"text": text, "createdAt": "2026-03-01T10:00:00Z", "langs": ["en"]}
    if not quoting:
        return {"uri": uri(name, key), "author": profile(name), "record": record}
    quoted = {"uri": quoting["uri"], "author": quoting["author"], "value": quoting["record"]}
    record["embed"] = {"record": {"uri": quoting["uri"]}}
    return {**view(name, key, text), "record": record, "embed": {"record": quoted}}


def feed_item(handle, key, text, inside=""):
    return f"""<div role="link" data-testid="feedItem-by-{handle}">
      <a href="/profile/{handle}">{handle}</a>
      <a href="/profile/{handle}/post/{key}" data-tooltip="1. März">1 Std.</a>
      <div data-word-wrap="1">{text}</div>{inside}</div>"""


def quote(text):
    return (
        f'<div role="link"><div data-tooltip="1. März">1 Std.</div><div data-word-wrap="1">{text}</div></div>'
    )


def opened(handle, text):
    return f"""<div data-testid="postThreadItem-by-{handle}">
      <a href="/profile/{handle}">{handle}</a><div data-word-wrap="1">{text}</div></div>"""
