"""Builds data in the shapes that Facebook sends. All of it is invented."""

import json
from base64 import b64encode

ORIGIN = "https://www.facebook.com"
NEW_POSTS = "8787670733"
# The mock speaks German, so that nothing can lean on an English label.
AUDIENCE_NAMES = {"EVERYONE": "Öffentlich", "FRIENDS": "Freunde", "SELF": "Nur ich"}


def packed(text):
    return b64encode(text.encode()).decode()


def user(id, name):
    picture = {"uri": f"https://scontent.fbcdn.example/{id}.jpg"}
    url = f"{ORIGIN}/profile.php?id={id}"
    return {"__typename": "User", "id": id, "name": name, "url": url, "profile_picture": picture}


def connection(nodes, more=False):
    return {"edges": [{"node": node} for node in nodes], "page_info": {"has_next_page": more}}


def selector(target, state, allow=(), deny=()):
    name = "Benutzerdefiniert" if allow or deny else AUDIENCE_NAMES[state]
    return {
        "privacy_scope_renderer": {
            "id": packed(f'privacy_scope_renderer:{{"id":{target}}}'),
            "privacy_row_input": {"base_state": state, "allow": list(allow), "deny": list(deny)},
            "entry_point_renderer": {"source": {"scope": {"label": name}}},
        }
    }


def story_id(author, id):
    return packed(f"S:_I{author['id']}:{id}:{id}")


def permalink(author, id):
    return f"{ORIGIN}/permalink.php?story_fbid=pfbid0x{id}&id={author['id']}"


def story(id, author, text, scope, shared=None):
    copy = {"id": story_id(author, id)}
    message = {"text": text, "ranges": []} if text else None
    metadata = [
        {"story": {**copy, "creation_time": 1_790_000_000 + int(id)}},
        {"story": {**copy, "privacy_scope": scope}},
    ]
    return {
        **copy,
        "__typename": "Story",
        "post_id": id,
        "actors": [author],
        "permalink_url": permalink(author, id),
        "attached_story": shared,
        "comet_sections": {
            "content": {"story": {**copy, "message": message}},
            "context_layout": {"story": {**copy, "comet_sections": {"metadata": metadata}}},
        },
    }


def streamed_feed(stories):
    """The first story, then a chunk for each further one, then the page's end."""
    path = ["viewer", "news_feed"]
    return [
        {"data": {"viewer": {"news_feed": {"edges": [{"node": node} for node in stories[:1]]}}}},
        *(
            {"label": "Feed$stream$edges", "path": [*path, "edges", place], "data": {"node": node}}
            for place, node in enumerate(stories[1:], 1)
        ),
        {"label": "Feed$defer$page_info", "path": path, "data": {"page_info": {"has_next_page": False}}},
    ]


def mutual_tab(owner):
    return {"id": packed(f"app_collection:pfbid0{owner[::-1]}"), "tab_key": "friends_mutual"}


def friends_section(owner, tab):
    return {"id": packed(f"app_section:{owner}:2356318349"), "all_collections": {"nodes": [tab]}}


def tab_rows(people, more):
    rows = [{"title": {"text": one["name"]}, "url": one["url"], "node": {"id": one["id"]}} for one in people]
    return connection(rows, more)


def lines(documents, guard=""):
    return "\r\n".join(guard + json.dumps(document) for document in documents)


def preloader(operation):
    return f"adp_{operation}RelayPreloader_5f0c"


def route_reply(results):
    """`results` maps each operation to its chunks."""
    preloads = [
        {"__type": "preloader", "id": preloader(operation), "result": {"result": chunk}}
        for operation, chunks in results.items()
        for chunk in chunks
    ]
    return lines([{"__type": "first_response", "payload": {}}, *preloads], guard="for (;;);")


def script(content, attribute="data-sjs"):
    escaped = json.dumps(content).replace("<", "\\u003c")
    return f'<script type="application/json" {attribute}>{escaped}</script>'


def embedded(me, results):
    """The JSON blocks of a first document."""
    identity = {"ACCOUNT_ID": me["id"], "USER_ID": me["id"], "NAME": me["name"]}
    boxes = [{"define": [["CurrentUserInitialData", [], identity, 270]]}] + [
        {
            "require": [
                ["RelayPrefetchedStreamCache", "next", [], [preloader(name), {"__bbox": {"result": chunk}}]]
            ]
        }
        for name, chunks in results.items()
        for chunk in chunks
    ]
    return "".join(
        script({"require": [["ScheduledServerJS", "handle", None, [{"__bbox": box}]]]}) for box in boxes
    )
