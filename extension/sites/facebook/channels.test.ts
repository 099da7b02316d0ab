import { afterEach, expect, test } from "vitest";
import { facebook } from ".";
import { block, ME, openTab, pageOf, request, selector, story } from "./fixtures";

const FEED = "CometNewsFeedPaginationQuery";
const EDGES = ["viewer", "news_feed", "edges"];
const CHUNKS = [
  { data: { viewer: { news_feed: { edges: [{ node: story("10") }] } } } },
  { label: "Feed$stream$edges", path: [...EDGES, 1], data: { node: story("11") } },
  {
    label: "Feed$defer$audience",
    path: [...EDGES, 1, "node"],
    data: { privacy_scope: selector("11", { base_state: "FRIENDS" }) },
  },
];
const lines = (documents: unknown[], guard = "", end = "\n") =>
  documents.map((one) => guard + JSON.stringify(one)).join(end);
const preloads = (operation: string) =>
  CHUNKS.map((result) => ({
    __type: "preloader",
    id: `adp_${operation}RelayPreloader_0a`,
    result: { result },
  }));
const embedded = (operation: string) =>
  preloads(operation)
    .map(({ id, result }) =>
      block({ require: [["RelayPrefetchedStreamCache", "next", [], [id, { __bbox: result }]]] }),
    )
    .join("");
const graphql = (body: string, form = {}) =>
  openTab().send({ fb_api_req_friendly_name: FEED, ...form }, body);
const route = (body: string) => openTab().send({ route_url: "/" }, body, "/ajax/route-definition/");

function setCookie(cookie: string): void {
  Object.defineProperty(document, "cookie", { value: cookie, configurable: true });
}

afterEach(() => setCookie(""));

const CHANNELS = {
  lines: () => graphql(lines(CHUNKS)),
  "guarded lines with CRLF": () => graphql(lines(CHUNKS, "for (;;);", "\r\n")),
  "lines, one of them broken": () => graphql(`${lines(CHUNKS)}\n{"data":`),
  "route preloads": () => route(lines(preloads(FEED), "for (;;);")),
  "route preloads on one line": () => route(lines(preloads(FEED), "for (;;);", "")),
  "the first document": () => openTab(embedded(FEED)).session.readPage(),
};

test.each(Object.entries(CHANNELS))("streamed and deferred parts are put together from %s", (_, read) => {
  const { posts, account } = read();
  expect(posts?.map((post) => [post.id, post.audience?.scope])).toEqual([
    ["10", "unknown"],
    ["11", "friends"],
  ]);
  expect(account?.name).toBe(ME.name);
});

test("Messenger is read on no channel", () => {
  expect(facebook.wants(request({ fb_api_req_friendly_name: "MWChatThreadQuery" }))).toBeNull();
  expect(facebook.wants(request({ route_url: "/messages/t/2" }, "/ajax/route-definition/"))).toBeNull();
  expect(route(lines(preloads("MWChatThreadQuery"))).posts).toEqual([]);
  expect(openTab(embedded("MWChatThreadQuery")).session.readPage().posts).toEqual([]);
});

test("no token and no typed text leaves the page's world", () => {
  const variables = JSON.stringify({ input: { message: { text: "typed words" } } });
  const wanted = facebook.wants(
    request({ fb_api_req_friendly_name: "ComposerStoryCreateMutation", variables }),
  );
  expect(wanted?.part).toBe("posts");
  expect(JSON.stringify(wanted)).not.toMatch(/secret|typed/);
});

test("a changed site is reported, while an error or an empty feed is not", () => {
  const renamed = { ...story("10"), actors: null };
  for (const body of ["", "<html>", '{"data":{"viewer":{"units":[]}}}'])
    expect(() => graphql(body)).toThrow("does not know");
  expect(() => openTab().feed(renamed)).toThrow("does not know");
  expect(openTab().feed(renamed, story("11")).posts).toHaveLength(1);
  expect(openTab().feed().posts).toEqual([]);
  expect(graphql('{"errors":[{"code":1675004}]}').posts).toEqual([]);
});

test("a part that no longer parses is reported, and the rest of its page is kept", () => {
  const { session } = openTab(embedded(FEED) + embedded("FriendListCometRootQuery"));
  expect(session.readPage().posts).toHaveLength(2);
  expect(session.lastParts?.()).toEqual({ posts: "read", lists: "unread" });
});

test("a chunk's path cannot reach a prototype or make a huge array", () => {
  const paths = [["__proto__"], ["constructor", "prototype"], [...EDGES, 4e9], [...EDGES, "length"]];
  const odd = paths.map((path) => ({ path, data: { polluted: true } }));
  expect(graphql(lines([...CHUNKS, ...odd])).posts).toHaveLength(2);
  expect({}).not.toHaveProperty("polluted");
});

test("only the user's own profile counts as signed in", () => {
  expect(facebook.open(pageOf({ USER_ID: "0", ACCOUNT_ID: "0" }))).toBeNull();
  expect(facebook.open(pageOf({ USER_ID: "5" }))).toBeNull();
  expect(graphql(lines(CHUNKS), { av: "5" })).toEqual({});
  setCookie(`wd=1; c_user=${ME.id}`);
  const { session } = openTab();
  expect([session.key, session.isCurrent?.(), session.api]).toEqual([
    { site: "facebook", id: "1" },
    true,
    undefined,
  ]);
  for (const cookie of ["c_user=1; i_user=5", "c_user=2"]) {
    setCookie(cookie);
    expect([session.isCurrent?.(), facebook.open(pageOf())]).toEqual([false, null]);
  }
});

test("only Facebook's own pages speak for an account", () => {
  const holds = (host: string) => facebook.holds({ site: "facebook", id: "1" }, new URL(`https://${host}`));
  expect(["www.facebook.com", "apps.facebook.com", "notfacebook.com"].map(holds)).toEqual([
    true,
    false,
    false,
  ]);
});
