import { expect, test } from "vitest";
import type { Observation } from "../../link/protocol";
import { connection, mentioning, openTab, selector, user } from "./fixtures";

const ROWS = "ProfileCometAppCollectionNonSelfFriendsListRendererPaginationQuery";
const ids = (seen: Observation) => seen.people?.map((person) => person.id);
const mapped = (seen: Observation) =>
  seen.people?.filter((person) => person.connections).map((person) => person.id);
const row = (id: string, friendship_status?: string) => ({
  title: { text: ` Person ${id} ` },
  node: { id },
  actions_renderer: { owner: { id, friendship_status } },
});
const rows = (id: string, nodes: unknown[], more = false) => ({
  node: { id, pageItems: connection(nodes, more) },
});

function header(owner: string, is_viewer_friend: boolean) {
  const tabs = ["friends_all", "friends_mutual", "followers", "likes"].map((tab_key) => ({
    tab_key,
    id: `${owner} ${tab_key}`,
  }));
  const section = { id: btoa(`app_section:${owner}:2356318349`), all_collections: { nodes: tabs } };
  const data = { user: { profile_header_renderer: { user: { ...user(owner), is_viewer_friend, section } } } };
  return ["ProfileCometHeaderQuery", data] as const;
}

test("the friend list gives friends, with a mutual page and no picture", () => {
  const friend = {
    ...user("2"),
    friendship_status: "ARE_FRIENDS",
    profile_picture: { uri: "https://a.example" },
  };
  const all_friends = connection([friend, { ...user("3"), friendship_status: "CAN_REQUEST" }, { id: "4" }]);
  const tab = openTab();
  const seen = tab.answer("FriendingCometAllFriendsRootQuery", {
    viewer: { all_friends, all_friends_data: { count: 9 } },
  });
  expect(seen.account?.follower_count).toBe(9);
  expect(seen.people).toEqual([
    {
      id: "2",
      name: "Person 2",
      handle: "person.2",
      url: friend.url,
      mutual_url: "https://www.facebook.com/profile.php?id=2&sk=friends_mutual",
      follows_me: true,
      followed_by_me: true,
    },
  ]);
  const parted = tab.answer("FriendingCometUnfriendMutation", {
    friend_remove: { unfriended_person: { id: "2" } },
  });
  expect(parted.people).toEqual([{ id: "2", name: "Person 2", follows_me: false, followed_by_me: false }]);
});

test.each([
  ["12 gemeinsame Freunde", 12],
  ["1,204 mutual friends", 1204],
  ["Lives in Leeds", undefined],
  ["From 75011 Paris", undefined],
])("the line %s gives a count of mutual friends, or none", (text, count) => {
  const all_friends = connection([{ ...user("2"), social_context: { text } }]);
  const seen = openTab().answer("FriendingCometAllFriendsRootQuery", { viewer: { all_friends } });
  expect(seen.people?.[0]?.mutual_count).toBe(count);
});

test("a row is a friend, a like or nothing, by whose tab it is on", () => {
  const { answer } = openTab();
  answer(...header("1", false));
  answer(...header("2", true));
  expect(ids(answer(ROWS, rows("1 friends_all", [row("3")])))).toEqual(["3"]);
  expect(ids(answer(ROWS, rows("1 followers", [row("4")])))).toEqual([]);
  expect(answer(ROWS, rows("1 likes", [row("5")]))).toMatchObject({
    people: [],
    likes: [{ id: "5", name: "Person 5" }],
  });
  expect(answer(ROWS, rows("2 likes", [row("5")])).likes).toEqual([]);
  const theirs = answer(
    ROWS,
    rows("2 friends_all", [row("6", "ARE_FRIENDS"), row("7", "CAN_REQUEST"), row("8")]),
  );
  expect([ids(theirs), theirs.edges]).toEqual([["6"], [["2", "6"]]]);
  expect(() => answer(ROWS, rows("not met", [row("9")]))).toThrow();
});

test("a friend is mapped only when their mutual friends were seen from first to last", () => {
  const { answer } = openTab();
  answer(...header("2", true));
  const page = (id: string, more: boolean, variables = {}) =>
    answer(ROWS, rows("2 friends_mutual", [row(id)], more), variables);
  expect(mapped(page("4", false, { cursor: "a" }))).toEqual([]);
  expect(mapped(page("4", false, { search: "Per" }))).toEqual([]);
  expect(mapped(page("3", true))).toEqual([]);
  const last = page("4", false, { cursor: "a" });
  expect([mapped(last), last.edges]).toEqual([["2"], [["2", "4"]]]);
});

test("mutual friends count once their owner is known to be a friend", () => {
  const { answer } = openTab();
  const early = answer(ROWS, rows(btoa("app_collection:2:2356318349:3"), [row("3")]));
  expect([ids(early), early.edges]).toEqual([["3"], []]);
  expect(answer(...header("2", false))).toMatchObject({ people: [], edges: [] });
  const seen = answer(...header("2", true));
  expect([mapped(seen), seen.edges]).toEqual([["2"], [["2", "3"]]]);
});

test("a friend's hovercard gives edges, and a stranger's nothing", () => {
  const hover = (friendship_status: string) => {
    const timeline_context_items = { nodes: [{ title: mentioning("Mutual", user("3")) }] };
    const card = { user: { ...user("2"), friendship_status, timeline_context_items } };
    return openTab().answer("CometHovercardQueryRendererQuery", { node: { comet_hovercard_renderer: card } });
  };
  expect(hover("ARE_FRIENDS").edges).toEqual([["2", "3"]]);
  expect(hover("CAN_REQUEST")).toMatchObject({ people: [], edges: [] });
});

test("a list has members only once all were seen, and follows the user's changes", () => {
  const { answer } = openTab();
  const index = { viewer: { friend_lists: { nodes: [{ id: "70", name: "Family" }] } } };
  expect(answer("FriendListCometRootQuery", index).lists).toEqual([
    { id: "70", name: "Family", members: null },
  ]);
  const input = { list_id: "70", add_ids: ["4"], remove_ids: ["2"] };
  const change = () => answer("useFriendListCometUpdateMembersMutation", { update: {} }, { input }).lists;
  expect(change()).toEqual([]);
  const page = (id: string, more: boolean, variables = {}) =>
    answer(
      "FriendListCometItemRootQuery",
      { node: { id: "70", members: connection([user(id)], more) } },
      variables,
    );
  expect(page("2", true).lists?.[0]?.members).toBeNull();
  expect(page("3", false, { cursor: "a" }).lists?.[0]?.members).toEqual(["2", "3"]);
  expect(change()).toEqual([{ id: "70", members: ["3", "4"] }]);
});

test("liked Pages", () => {
  const pages = connection([{ id: "5", name: "Choir", category_name: "Music" }, { name: "No id" }]);
  const seen = openTab().answer("PagesCometAllLikedPagesSectionPaginationQuery", {
    node: { sorted_liked_and_followed_pages: pages },
  });
  expect(seen.likes).toEqual([{ id: "5", name: "Choir", category: "Music", url: null }]);
});

test("an About tab replaces only its own kinds, and a field's audience can change", () => {
  const section = (owner: string, type: string, field_type: string, privacy_scope: unknown = null) => ({
    id: btoa(`profile_field_section:${owner}:${type}`),
    field_section_type: type,
    title: { text: "Titel" },
    profile_fields: { nodes: [{ field_type, title: { text: "Bergen" }, privacy_scope }] },
  });
  const { answer } = openTab();
  const about = (...profile_field_sections: unknown[]) =>
    answer("ProfileCometAboutAppSectionQuery", { user: { profile_field_sections } });
  expect(about(section("2", "directory_hometown", "hometown")).fields).toBeUndefined();
  const seen = about(
    section("1", "directory_current_city", "current_city", selector("80", { base_state: "EVERYONE" })),
    section("1", "directory_hometown", "null_state"),
    section("1", "directory_languages", "languages"),
  );
  expect(seen.field_kinds).toEqual(["home", "hometown"]);
  const summary = (seen: Observation) =>
    seen.fields?.map((field) => `${field.kind} ${field.text} ${field.audience?.scope}`);
  expect(summary(seen)).toEqual(["home Bergen public", "other Bergen unknown"]);
  const saved = { save: selector("80", { base_state: "SELF" }) };
  expect(summary(answer("CometPrivacySelectorSavePrivacyMutation", saved))?.[0]).toBe("home Bergen only_me");
});
