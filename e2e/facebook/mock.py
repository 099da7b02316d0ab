"""A small invented Facebook. Its markup follows descriptions of the real one, not a capture."""

import json
from pathlib import Path

from e2e.facebook import shapes
from e2e.facebook.shapes import NEW_POSTS, connection, selector, user

CLIENT = Path(__file__).with_name("client.js")
STYLE = """<style>
body { font: 15px system-ui; margin: 0 auto; max-width: 560px }
[aria-posinset] { border: 1px solid #ccc; margin: 8px 0; padding: 8px }
[role=button], [role=checkbox] { cursor: pointer; padding: 8px }
[role=dialog] { position: fixed; inset: 60px auto auto 60px; width: 380px; padding: 12px; background: #eee }
[role=textbox] { min-height: 60px; background: #fff; white-space: pre-wrap }
[aria-checked=true] { background: #bdf }
.rows { height: 240px; overflow-y: auto }
.rows > * { box-sizing: border-box; height: 40px }
</style>"""

ME = user("1000", "Mara Lindqvist")
_NAMES = """Ada Brandt, Bela Conti, Cem Demir, Jo Weber, Jo Weber, Fay Okafor, Gus Halloran, Hana Ito,
    Ivo Jansen, Kai Larsen, Lea Moreau, Nils Oberg, Pia Quint, Rui Santos, Tess Ueda, Vik Walia"""
FRIENDS = [user(str(id), name.strip()) for id, name in enumerate(_NAMES.split(","), 2001)]
ADA = FRIENDS[0]
PAGE_SIZE = 4

ILLNESS = "I was diagnosed with type 2 diabetes last week, and I start on insulin tomorrow."
WEATHER = "Lovely light over the river this evening 🌅"


class MockFacebook:
    def __init__(self):
        self.friends = list(FRIENDS)
        self.mutuals = {ADA["id"]: FRIENDS[1:7]}
        self.lists = {"7001": {"name": "Familie", "members": ["2002", "2003"]}}
        self.posts = [
            {"id": "1", "author": ME, "text": ILLNESS, "state": "EVERYONE"},
            {"id": "2", "author": ADA, "text": "My knee operation went well."},
            {"id": "3", "author": ME, "text": WEATHER, "state": "FRIENDS", "deny": ["2004"], "late": True},
            {"id": "4", "author": ADA, "text": "Thinking of her.", "shares": "1"},
            {"id": "5", "author": ME, "text": "", "state": "FRIENDS", "shares": "2"},
            {"id": "6", "author": ME, "text": "Soup for supper.", "state": "SELF", "allow": ["7001"]},
        ]

    def document(self, path, query):
        results, view = self._page(path, query)
        state = shapes.script({"me": ME, **view}, 'id="view"')
        client = f'<script type="module">{CLIENT.read_text()}</script>'
        return f'{STYLE}<body><div role="main"></div>{shapes.embedded(ME, results)}{state}{client}'

    def reply(self, path, form):
        if path == "/ajax/route-definition/":
            return shapes.route_reply(self._page(form["route_url"], {})[0])
        chunks = self._operation(form["fb_api_req_friendly_name"], json.loads(form["variables"]))
        return shapes.lines(chunks if isinstance(chunks, list) else [{"data": chunks}])

    def _page(self, path, query):
        """The results that come with a page, and what the mock's client draws."""
        if path == "/friends/list":
            viewer = {
                "all_friends": connection(self.friends),
                "all_friends_data": {"count": len(self.friends)},
            }
            return {"FriendingCometAllFriendsRootQuery": [{"data": {"viewer": viewer}}]}, {"page": "friends"}
        if query.get("sk") == "friends_mutual":
            return self._mutual_page(query["id"])
        if path.startswith(("/friends/friendlist", "/lists/")):
            return self._lists_page(path.strip("/").removeprefix("lists/"))
        composer = {"privacy_selector": selector(NEW_POSTS, "FRIENDS")}
        results = {
            "CometModernHomeFeedQuery": shapes.streamed_feed([self._story(post) for post in self.posts[:3]]),
            "FeedComposerCometRootQuery": [{"data": composer}],
        }
        posts = [{**post, "url": shapes.permalink(post["author"], post["id"])} for post in self.posts]
        return results, {"page": "feed", "posts": posts}

    def _mutual_page(self, owner):
        tab = shapes.mutual_tab(owner)
        header = {
            **self._friend(owner),
            "is_viewer_friend": True,
            "timeline_nav_app_sections": connection([shapes.friends_section(owner, tab)]),
        }
        rows = {"id": tab["id"], "style_renderer": {"collection": self._mutual_rows(owner, 0)}}
        results = {
            "ProfileCometHeaderQuery": [{"data": {"user": {"profile_header_renderer": {"user": header}}}}],
            "ProfileCometTopAppSectionQuery": [{"data": {"node": shapes.friends_section(owner, rows)}}],
        }
        return results, {"page": "mutual", "tab": tab["id"], "size": PAGE_SIZE}

    def _mutual_rows(self, owner, start):
        people, end = self.mutuals.get(owner, []), start + PAGE_SIZE
        rows = shapes.tab_rows(people[start:end], more=end < len(people))
        return {"id": shapes.mutual_tab(owner)["id"], "pageItems": rows}

    def _lists_page(self, opened):
        index = [
            {"id": id, "name": one["name"], "list_type": "USER_CREATED"} for id, one in self.lists.items()
        ]
        results = {"FriendListCometRootQuery": [{"data": {"viewer": {"friend_lists": {"nodes": index}}}}]}
        view = {"page": "lists", "lists": self.lists, "friends": self.friends}
        if opened in self.lists:
            results["FriendListCometItemRootQuery"] = [{"data": {"node": self._list(opened)}}]
            view["opened"] = opened
        return results, view

    def _operation(self, name, variables):
        change = variables.get("input")
        match name:
            case "CometNewsFeedPaginationQuery":
                return shapes.streamed_feed([self._story(post) for post in self.posts[3:]])
            case "ProfileCometAppCollectionNonSelfFriendsListRendererPaginationQuery":
                owner = next(id for id in self.mutuals if shapes.mutual_tab(id)["id"] == variables["id"])
                return {"node": self._mutual_rows(owner, int(variables["cursor"]))}
            case "refetchCometPrivacySelectorNonAutosavePickerQuery":
                return {"node": selector(NEW_POSTS, variables["state"])}
            case "CometPrivacySelectorSavePrivacyMutation":
                self._post(change["post"]).update(state=change["state"], allow=[], deny=[])
                return {"privacy_selector_save": {"privacy_scope": selector(change["post"], change["state"])}}
            case "useCometTrashPostMutation":
                self.posts.remove(self._post(change["post"]))
                trashed = shapes.story_id(ME, change["post"])
                return {"move_to_trash_story": {"success": True, "trashed_story_id": trashed}}
            case "useFriendListCometItemAddListMutation":
                id = str(7001 + len(self.lists))
                self.lists[id] = {"name": change["name"], "members": []}
                return {"friend_list_create": {"friend_list": self._list(id)}}
            case "useFriendListCometUpdateMembersMutation":
                changed = self.lists[change["list_id"]]
                changed["members"] = sorted(
                    {*changed["members"], *change["add_ids"]} - {*change["remove_ids"]}
                )
                return {"friend_list_update_members": {"client_mutation_id": "1"}}
            case "MWChatThreadQuery":
                # Shaped like a post, so that only the allow-list keeps it out.
                return shapes.streamed_feed([shapes.story("99", ME, "A private message", None)])
            case _:
                return {"renamed": {"units": [{"words": "Something new"}]}}

    def _story(self, post):
        scope = {"icon_image": {"name": "friends"}, "description": "Freunde"}
        if "state" in post:
            scope = selector(post["id"], post["state"], post.get("allow", ()), post.get("deny", ()))
        shared = self._story(self._post(post["shares"])) if "shares" in post else None
        return shapes.story(post["id"], post["author"], post["text"], scope, shared)

    def _list(self, id):
        members = connection([self._friend(member) for member in self.lists[id]["members"]])
        return {"__typename": "FriendList", "id": id, "name": self.lists[id]["name"], "members": members}

    def _post(self, id):
        return next(post for post in self.posts if post["id"] == id)

    def _friend(self, id):
        return next(friend for friend in self.friends if friend["id"] == id)
