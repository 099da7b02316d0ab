import { beforeEach, expect, test } from "vitest";
import { bluesky } from ".";
import { FOLLOWED, FOLLOWER, ME, profile, SERVER, signIn, uri, view } from "./fixtures";
import { Reader } from "./reader";

const call = (method: string, sent = "") => ({
  method: sent ? "POST" : "GET",
  url: `${SERVER}/xrpc/${method}`,
  sent,
});

function read(method: string, body: unknown, sent = "") {
  const request = call(method, sent);
  return new Reader(ME, "me.test").read({
    ...request,
    ...bluesky.wants(request),
    body: JSON.stringify(body),
  });
}

const feed = (...posts: unknown[]) =>
  read("app.bsky.feed.getTimeline", { feed: posts.map((post) => ({ post })) });
const under = (parent: string, root = parent) => ({
  reply: { parent: { uri: uri(parent, "0") }, root: { uri: uri(root, "0") } },
});

beforeEach(() => signIn());

test.each([
  "chat.bsky.convo.getMessages",
  "chat.bsky.convo.getLog",
  "app.bsky.draft.getDrafts",
  "app.bsky.actor.getPreferences",
  "com.atproto.server.refreshSession",
  "chat.bsky.convo.getLog?x=/xrpc/app.bsky.feed.getTimeline",
])("%s is never read", (method) => expect(bluesky.wants(call(method))).toBeNull());

test("a session lasts while its account is the current one", () => {
  const session = bluesky.open(document);
  expect([session?.key.id, session?.isCurrent?.()]).toEqual([ME, true]);
  signIn({ did: "did:plc:new" });
  expect(session?.isCurrent?.()).toBe(false);
  localStorage.clear();
  expect(bluesky.open(document)).toBeNull();
});

test("a reply asked for by another account is dropped", () => {
  signIn({ did: "did:plc:new" });
  expect(feed(view("me", "1"))).toEqual({});
});

test.each([
  ["own", view("me", "1"), "post"],
  ["own thread", view("me", "1", under("me")), "post"],
  ["own reply", view("me", "1", under("ben")), "comment"],
  ["own second reply in another's thread", view("me", "1", under("me", "ben")), "comment"],
  ["answer", view("ben", "1", under("me")), "incidental"],
  ["mention", view("ben", "1", { facets: [{ features: [{ did: ME }] }] }), "incidental"],
  ["quote", view("ben", "1", { embed: { record: { uri: uri("me", "0") } } }), "incidental"],
  ["others talking in the user's thread", view("ben", "1", under("cleo", "me")), undefined],
  ["another's", view("ben", "1"), undefined],
  [
    "a view forged inside a record",
    view("ben", "1", { post: view("me", "2"), embed: { record: view("cleo", "2") } }),
    undefined,
  ],
])("%s", (_, post, kind) => expect(feed(post).posts?.map((one) => one.kind)).toEqual(kind ? [kind] : []));

test("a post's parts", () => {
  const media = { images: [{ alt: "My door" }, { alt: "" }] };
  const facets = [
    { features: [{ uri: "https://example.org/a" }, { uri: "javascript:1" }, { did: "did:plc:cleo" }] },
  ];
  const record = { langs: ["de"], facets, embed: { media, record: { record: { uri: uri("ben", "0") } } } };
  expect(feed(view("me", "1", record, { likeCount: 2, quoteCount: 1 })).posts).toMatchObject([
    {
      url: `https://bsky.app/profile/${ME}/post/1`,
      alt_texts: ["My door"],
      pictures: 2,
      language: "de",
      reactions: 3,
      audience: { scope: "public" },
      people: ["did:plc:ben", "did:plc:cleo"],
      links: ["https://example.org/a"],
    },
  ]);
});

test("odd posts do not lose the rest", () => {
  const odd = [
    null,
    { uri: 5 },
    view("me", "2", { createdAt: "soon" }),
    { ...view("ben", "3"), uri: uri("me", "3") },
  ];
  expect(feed(...odd, view("me", "1", { facets: 7, embed: [] })).posts?.map((post) => post.id)).toEqual([
    uri("me", "1"),
  ]);
});

test.each([
  ["app.bsky.feed.getTimeline", { items: [] }],
  ["app.bsky.feed.getTimeline", { feed: [{ note: view("me", "1") }] }],
  ["app.bsky.unspecced.getPostThreadV2", { thread: [{ item: view("me", "1") }] }],
  ["app.bsky.actor.getProfile", { id: ME }],
  ["app.bsky.graph.getFollowers", { followers: [{ id: "1" }] }],
])("a changed %s is reported", (method, body) => expect(() => read(method, body)).toThrow("does not know"));

test("a liked post is a like of its author, unless they follow the user", () => {
  const liked = { viewer: { like: `at://${ME}/app.bsky.feed.like/1` } };
  const seen = feed(
    view("club", "1", {}, liked),
    view("ben", "2", {}, { ...liked, author: profile("ben", FOLLOWER) }),
  );
  expect([seen.posts, seen.likes?.map((like) => like.name)]).toEqual([[], ["club.test"]]);
});

test("only the user's people, and edges among them, come of another's list", () => {
  const followers = [profile("cleo", FOLLOWER), profile("stranger"), profile("me")];
  const seen = read("app.bsky.graph.getFollowers", { subject: profile("ben", FOLLOWED), followers });
  expect(seen.people?.map(({ handle, connections }) => [handle, connections ?? null])).toEqual([
    ["@cleo.test", null],
    ["@ben.test", null],
  ]);
  expect(seen.edges).toEqual([["did:plc:ben", "did:plc:cleo"]]);
  expect(
    read("app.bsky.graph.getFollowers", { subject: profile("stranger"), followers }).edges,
  ).toBeUndefined();
});

test("of a write, only the deleted posts leave the page", () => {
  const write = (kind: string, collection: string, rkey: string) => ({
    $type: `com.atproto.repo.applyWrites#${kind}`,
    collection,
    rkey,
  });
  const others = [write("create", "app.bsky.feed.post", "1"), write("delete", "app.bsky.feed.like", "2")];
  const sent = (writes: unknown[]) => JSON.stringify({ repo: ME, writes });
  expect(bluesky.wants(call("com.atproto.repo.applyWrites", sent(others)))).toBeNull();
  const writes = [...others, write("delete", "app.bsky.feed.post", "3")];
  expect(read("com.atproto.repo.applyWrites", {}, sent(writes))).toEqual({ deleted_posts: [uri("me", "3")] });
});
