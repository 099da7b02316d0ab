"""The reader on replies captured from the real Facebook. Each is replayed as someone who appears in it."""

import json
import re
from base64 import b64decode
from datetime import datetime
from urllib.parse import parse_qsl, urlencode

import pytest

from e2e.facebook import shapes

SEND = "([path, body]) => fetch(path, {method: 'POST', body}).then(reply => reply.text()).then(() => {})"
UFI = "comet_sections.feedback.story.story_ufi_container.story.feedback_context"


class Replay:
    def __init__(self, folder):
        self.folder = folder
        self.html = self.text("embedded_json_signed_out_2024.html")
        self.body = ""

    def text(self, name):
        return (self.folder / name).read_text()

    def json(self, name):
        return json.loads(self.text(name))

    def document(self, path, query):
        return self.html

    def reply(self, path, form):
        return self.body

    def visit(self, page, me, results=None):
        self.html = shapes.embedded(me, results or {})
        page.reload()

    def send(self, page, body, path="/api/graphql/", **form):
        self.body = body
        page.evaluate(SEND, [path, urlencode(form)])


@pytest.fixture
def facebook(shared):
    return Replay(shared / "sites/facebook")


def at(value, path):
    for key in path.split("."):
        value = value[int(key) if isinstance(value, list) else key]
    return value


def story_in(data):
    node = data["node"]
    return node if node["__typename"] == "Story" else at(node, "timeline_list_feed_units.edges.0.node")


def seconds(post):
    return datetime.fromisoformat(post["created_at"]).timestamp()


def test_first_documents_and_own_posts(page, facebook, stored):
    signed_out = facebook.html
    facebook.html = facebook.text("copyleft/embedded_json_signed_in_2025.html")
    id, name = re.search(r'"USER_ID":"(\d+)","NAME":"(.*?)"', facebook.html).groups()
    page.reload()
    assert stored.once(id, lambda me: me.profile).profile["name"] == name
    assert set(stored.accounts()) == {id}

    author = re.search(r'"user":\{"id":"(\d+)"', signed_out)[1]
    facebook.html = signed_out.replace('_ID":"0"', f'_ID":"{author}"')
    page.reload()
    [post] = stored.once(author, lambda me: me.posts).posts.values()
    assert f'"post_id":"{post["id"]}"' in signed_out
    assert post["text"] in [
        json.loads(text).strip() for text in re.findall(r'"text":(".*?[^\\]")', signed_out)
    ]
    assert post["audience"] == {"scope": "public"}
    assert post["reactions"] == 0

    request = dict(parse_qsl(facebook.text("copyleft/own_posts_refetch_request_2025.txt").strip()))
    root, refetch = (facebook.text(f"copyleft/own_posts_{name}_2025.ndjson") for name in ("root", "refetch"))
    facebook.visit(page, {"id": request["av"], "name": "Someone"})
    facebook.send(page, root, fb_api_req_friendly_name="ProfileCometManagePostsTimelineRootQuery")
    hovercard = facebook.text("copyleft/hovercard_2025.ndjson")
    facebook.send(page, hovercard, fb_api_req_friendly_name="CometHovercardQueryRendererQuery")
    facebook.send(page, refetch, **request)

    first, *streamed, _ = (json.loads(line)["data"] for line in root.splitlines())
    later = at(json.loads(refetch.splitlines()[0]), "data.node.timeline_manage_feed_units.edges")
    stories = [
        edge["node"] for edge in (*at(first, "user.timeline_manage_feed_units.edges"), *streamed, *later)
    ]
    me = stored.once(request["av"], lambda me: len(me.posts) == len(stories) == 13)
    ids = [b64decode(story["id"]).decode().split(":")[2] for story in stories]
    for id, story in zip(ids, stories, strict=True):
        assert (me.posts[id]["url"], seconds(me.posts[id])) == (story["url"], story["creation_time"])
        if story["message"]:
            assert me.posts[id]["text"] == story["message"]["text"].strip()
    assert [me.audience(id)["scope"] for id in ids] == [*["friends"] * 10, "public", "public", "unknown"]
    assert [me.posts[id].get("pictures", 0) for id in ids] == [0, 3, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0]
    assert me.posts[ids[-1]]["text"] == at(
        stories[-1], "attachments.0.style_type_renderer.attachment.style_infos.0.life_event_title"
    )
    assert not me.people
    assert not me.edges


def test_timelines_and_a_group_post(page, facebook, stored):
    timeline = facebook.json("timeline_payloads_2026.json")

    def read_timeline_as(person):
        facebook.visit(page, person)
        for data in timeline:
            body = shapes.lines([{"data": data}], guard="for (;;);")
            facebook.send(page, body, fb_api_req_friendly_name="ProfileCometTimelineFeedRefetchQuery")

    stories = [story_in(data) for data in timeline]
    for story in stories:
        author = story["actors"][0]
        read_timeline_as(author)
        me = stored.once(author["id"], lambda me, story=story: story["post_id"] in me.posts)
        post = me.posts[story["post_id"]]
        assert post["text"] == at(story, "comet_sections.content.story.message.text").strip()
        assert seconds(post) == at(story, "comet_sections.timestamp.story.creation_time")
        # Their icon is "custom".
        assert post["audience"] == {"scope": "public"}
        target = at(
            story, f"{UFI}.feedback_target_with_context.comet_ufi_summary_and_actions_renderer.feedback"
        )
        likes, replies, shares = (one["feedback"] for one in target["adaptive_ufi_action_renderers"])
        assert post["reactions"] == (
            at(likes, "reaction_count.count")
            + at(replies, "comment_rendering_instance.comments.total_count")
            + at(shares, "share_count.count")
        )
        answer = at(story, f"{UFI}.interesting_top_level_comments.0.comment")
        assert me.posts[answer["legacy_fbid"]]["kind"] == (
            "comment" if answer["author"]["id"] == author["id"] else "incidental"
        )
        others = {one["post_id"] for one in stories if one["actors"][0]["id"] != author["id"]}
        assert not others & set(me.posts)

    comment = at(stories[0], f"{UFI}.interesting_top_level_comments.0.comment")
    read_timeline_as(comment["author"])
    me = stored.once(comment["author"]["id"], lambda me: me.posts)
    [post] = me.posts.values()
    assert (post["kind"], post["text"], post["audience"]) == (
        "comment",
        comment["body"]["text"],
        {"scope": "public"},
    )
    assert me.on_site(post["people"]) == [stories[0]["actors"][0]["id"]]

    reply = at(
        stories[1], f"{UFI}.interesting_top_level_comments.0.relevant_contextual_replies.nodes.0.comment"
    )
    mentioned = at(reply, "body.ranges.0.entity.id")
    read_timeline_as({"id": mentioned, "name": "Someone"})
    post = stored.once(mentioned, lambda me: reply["legacy_fbid"] in me.posts).posts[reply["legacy_fbid"]]
    assert (post["kind"], post["author"]) == ("incidental", reply["author"]["name"])

    [data] = facebook.json("group_post_permalink_2026.json")
    story = data["node"]
    facebook.visit(page, story["actors"][0])
    route = shapes.route_reply({"CometSinglePostDialogContentQuery": [{"data": data}]})
    facebook.send(page, route, path="/ajax/route-definition/", route_url="/groups/1/posts/2/")
    me = stored.once(story["actors"][0]["id"], lambda me: me.posts)
    post = me.posts.pop(story["post_id"])
    assert (post["url"], post["audience"]) == (story["permalink_url"], {"scope": "public"})
    assert (
        at(story, "attachments.0.styles.attachment.story_attachment_link_renderer.attachment.web_link.url")
        in post["links"]
    )
    assert len(me.posts) == 10


def test_profiles(page, facebook, stored):
    def header(user):
        return {"ProfileCometHeaderQuery": [{"data": {"user": {"profile_header_renderer": {"user": user}}}}]}

    [about] = facebook.json("profile_about_2026.json")
    [other] = facebook.json("profile_header_2026.json")
    owner, sections = about["profile"], about["sections"]
    tab = {"style_renderer": {"profile_field_sections": sections}}
    data = {"user": {"about_app_sections": {"nodes": [{"activeCollections": {"nodes": [tab]}}]}}}
    results = {**header(owner), "ProfileCometAboutAppSectionQuery": [{"data": data}]}

    facebook.visit(page, owner, results)
    fields = stored.once(owner["id"], lambda me: me.fields).fields
    kinds = ["bio", "phone", "email", "other", None, "address", "other", "website"]
    texts = [at(section, "profile_fields.nodes.0.title.text") for section in sections]
    assert [(field["kind"], field["text"]) for field in fields] == [
        pair for pair in zip(kinds, texts, strict=True) if pair[0]
    ]

    # Someone else's About is never the user's.
    facebook.visit(page, other, results)
    facebook.send(page, shapes.route_reply(header(other)), path="/ajax/route-definition/", route_url="/me")
    me = stored.once(other["id"], lambda me: me.fields)
    bio = at(other, "header_top_row.profile_user.profile_status.profile_status_text.text")
    assert [(field["kind"], field["text"]) for field in me.fields] == [("bio", bio)]
    assert not me.people

    facebook.visit(page, owner, header({**other, "is_viewer_friend": True}))
    friend = stored.once(owner["id"], lambda me: me.people).people[other["id"]]
    assert friend["name"] == other["name"]
    assert set(friend["fields"]) == {"home", "work", "education", "gender"}
