import { expect, test } from "vitest";
import { comment, connection, ME, mentioning, openTab, selector, story, user } from "./fixtures";

const ADA = user("2", "Ada Brandt");
const shown = (name: string, description = "") => ({ icon_image: { name }, description });
const chosen = (row: Record<string, unknown>) => selector("10", row);
const thread = (...comments: unknown[]) => ({ node: { comments: connection(comments) } });
const THREAD = "CommentsListComponentsPaginationQuery";

test.each([
  [chosen({ base_state: "EVERYONE" }), { scope: "public" }],
  [chosen({ base_state: "FRIENDS", deny: ["3"] }), { scope: "friends", deny: ["3"] }],
  [chosen({ base_state: "SELF" }), { scope: "only_me" }],
  [chosen({ base_state: "SELF", allow: ["3", "70"] }), { scope: "custom", allow: ["3", "70"] }],
  [chosen({ base_state: "SELF", allow: [{ id: "3" }] }), { scope: "unknown" }],
  [chosen({ base_state: "NEW_KIND" }), { scope: "unknown" }],
  [shown("everyone"), { scope: "public" }],
  [shown("custom", "Public"), { scope: "public" }],
  [shown("custom", "Öffentlich"), { scope: "unknown" }],
  [null, { scope: "unknown" }],
])("audience %#", (privacy_scope, audience) => {
  expect(openTab().feed(story("10", ME, { privacy_scope })).posts?.[0]?.audience).toEqual(audience);
});

test("a post with tags, a check-in, pictures, links and reactions", () => {
  const photo = (id: string) => ({ media: { __typename: "Photo", id, accessibility_caption: "A cake" } });
  const place = { offset: 8, length: 9, entity: { __typename: "Page", __isPlace: "Page", id: "60" } };
  const parts = {
    message: mentioning(
      "Hello",
      ADA,
      { __typename: "ExternalUrl", external_url: "https://example.org/a" },
      { external_url: "javascript:1" },
    ),
    title: { text: "🎂 is at Café Nord with Cem", ranges: [{ entity: ME }, place, { entity: user("3") }] },
    attachments: [photo("50"), { all_subattachments: { count: 7, nodes: [photo("50"), photo("51")] } }],
    feedback: { id: "f", reaction_count: { count: 4 }, more: { id: "f", share_count: { count: 1 } } },
    privacy_scope: chosen({ base_state: "SELF" }),
  };
  expect(openTab().feed(story("10", ME, parts)).posts).toEqual([
    {
      id: "10",
      kind: "post",
      created_at: "2026-09-21T14:13:20.000Z",
      url: `${ME.url}/posts/pfbid0x10`,
      text: "Hello",
      people: ["2", "3"],
      place: "Café Nord",
      pictures: 7,
      alt_texts: ["A cake"],
      links: ["https://example.org/a"],
      reactions: 5,
      audience: { scope: "custom", allow: ["2", "3"] },
    },
  ]);
});

test("a shared post lends neither its words nor its audience", () => {
  const attached_story = story("9", ADA, {
    privacy_scope: shown("everyone"),
    message: mentioning("Hers", ME),
  });
  const { posts } = openTab().feed(
    story("10", ME, { attached_story, message: null }),
    story("11", ME, { attached_story }),
    story("12", user("3"), { attached_story: story("8") }),
  );
  expect(posts).toMatchObject([{ id: "11", text: "Words 11", audience: { scope: "unknown" } }]);
});

test("other people's posts and comments are kept only where they concern the user", () => {
  const tab = openTab();
  const { posts } = tab.feed(
    story("10", ME, { privacy_scope: shown("friends") }),
    story("11", ADA, { privacy_scope: shown("friends") }),
    story("12", ADA, { message: mentioning("Get well", ME) }),
    story("13", ADA, { to: ME }),
  );
  expect(posts?.slice(1)).toMatchObject(
    ["12", "13"].map((id) => ({ id, kind: "incidental", author: ADA.name, people: ["2"] })),
  );
  const comments = thread(
    comment("11", "20"),
    comment("11", "21", ADA),
    comment("11", "22", ADA, { comment_direct_parent: { author: ME } }),
    comment("10", "23", ADA),
    comment("99", "24"),
  );
  expect(
    tab.answer(THREAD, comments).posts?.map((post) => [post.id, post.kind, post.audience?.scope]),
  ).toEqual([
    ["20", "comment", "friends_of_friends"],
    ["22", "incidental", "friends_of_friends"],
    ["23", "incidental", "friends"],
    ["24", "comment", "unknown"],
  ]);
});

test("a change of audience reaches a post and its comments, and so does deleting", () => {
  const tab = openTab();
  tab.feed(story("10"), story("11"));
  tab.answer(THREAD, thread(comment("10", "20", ADA)));
  const saved = { privacy_selector_save: { privacy_scope: chosen({ base_state: "FRIENDS" }) } };
  expect(tab.answer("CometPrivacySelectorSavePrivacyMutation", saved).posts).toMatchObject(
    ["10", "20"].map((id) => ({ id, audience: { scope: "friends" } })),
  );
  const about = (id: string) => ({ input: { story_id: story(id).id } });
  const trash = (success: boolean) =>
    tab.answer("useCometTrashPostMutation", { move_to_trash_story: { success } }, about("10"));
  expect(trash(false).deleted_posts).toEqual([]);
  expect(trash(true).deleted_posts).toEqual(["10", "20"]);
  expect(
    tab.answer("useCometArchivePostMutation", { archive_story: { success: true } }, about("11")).posts,
  ).toMatchObject([{ id: "11", text: "Words 11", audience: { scope: "only_me" } }]);
  const input = { comment_id: comment("11", "21").id };
  expect(
    tab.answer("useCometUFIDeleteCommentMutation", { comment_delete: {} }, { input }).deleted_posts,
  ).toEqual(["21"]);
});

test("a change of audience does not bring back a deleted comment", () => {
  const tab = openTab();
  tab.feed(story("10"));
  tab.answer(THREAD, thread(comment("10", "20"), comment("10", "21")));
  const input = { comment_id: comment("10", "20").id };
  tab.answer("useCometUFIDeleteCommentMutation", { comment_delete: {} }, { input });
  const saved = { privacy_selector_save: { privacy_scope: chosen({ base_state: "FRIENDS" }) } };
  const { posts } = tab.answer("CometPrivacySelectorSavePrivacyMutation", saved);
  expect(posts?.map((post) => post.id)).toEqual(["10", "21"]);
});

test("odd values cost only their own post", () => {
  const { posts } = openTab().feed(
    story("10", ME, { creation_time: 1e300 }),
    story("11", ME, { message: { text: 5, ranges: [null, { entity: 3 }] }, attachments: "none", title: [] }),
    story("12", ME, { message: { text: "x".repeat(200_000) }, feedback: { id: "f", reaction_count: -1 } }),
  );
  expect(posts?.map((post) => [post.id, post.text.length, post.reactions])).toEqual([
    ["11", 0, null],
    ["12", 100_000, null],
  ]);
});
