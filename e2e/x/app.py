"""A small stand-in for X's web app, built from descriptions. It has no English label to anchor on."""

import json
from urllib.parse import quote

ORIGIN = "https://x.com"
POSTS = "article"
COMPOSER = "".join(
    f'<div data-testid="{name}" contenteditable="true" id="{id}"><div data-block><br></div></div>'
    for id, name in (("post", "tweetTextarea_0"), ("message", "dmComposerTextInput"))
)


def sign_in(page, id):
    page.evaluate("id => { document.cookie = `twid=u%3D${id}; path=/; secure` }", id)


def ask(stage, page, operation, reply, *, post=False, **variables):
    url = f"{ORIGIN}/i/api/graphql/aB-9/{operation}"
    if post:
        stage.call(page, url, reply, sent={"variables": variables}, xhr=True)
    else:
        stage.call(page, f"{url}?variables={quote(json.dumps(variables))}", reply, xhr=True)


def user(id, handle, *, friend=False, protected=False):
    return {
        "__typename": "User",
        "rest_id": id,
        "core": {"name": handle.title(), "screen_name": handle},
        "avatar": {"image_url": f"https://pbs.twimg.com/profile_images/{id}.jpg"},
        "privacy": {"protected": protected},
        "relationship_perspectives": {"following": friend, "followed_by": friend},
    }


def tweet(id, author, text, **legacy):
    return {
        "rest_id": id,
        "core": {"user_results": {"result": author}},
        "legacy": {"full_text": text, "created_at": "Sun Mar 01 10:00:00 +0000 2026", "lang": "en", **legacy},
    }


def timeline(kind, results):
    entries = [
        {
            "entryId": f"{kind}-{result['rest_id']}",
            "content": {"itemContent": {f"{kind}_results": {"result": result}}},
        }
        for result in results
    ]
    instructions = [
        {"type": "TimelineTerminateTimeline", "direction": "Bottom"},
        {"type": "TimelineAddEntries", "entries": entries},
    ]
    return {"data": {"user": {"result": {"timeline": {"timeline": {"instructions": instructions}}}}}}


def article(handle, id, text, inside=""):
    return f"""<article data-testid="tweet"><div data-testid="User-Name"><a href="/{handle}">@{handle}</a>
      <a href="/{handle}/status/{id}"><time>1. März</time></a></div>
      <div data-testid="tweetText">{text}</div>{inside}</article>"""


def initial_state(id, handle):
    own = {"id_str": id, "name": handle.title(), "screen_name": handle, "protected": False}
    state = json.dumps({"entities": {"users": {"entities": {id: own}}}})
    return f"<script>window.__INITIAL_STATE__={state};window.__META_DATA__={{}};</script>"
