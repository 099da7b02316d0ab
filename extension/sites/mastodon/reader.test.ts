import { expect, test } from "vitest";
import { mastodon } from ".";
import { account, ORIGIN, pageAt, signIn, status } from "./fixtures";
import { routeOf, streamedCall } from "./routes";

const read = (path: string, body: unknown, session = signIn(), method = "GET") =>
  session.read({ method, url: `${ORIGIN}/api/${path}`, body: JSON.stringify(body) });
const home = (...statuses: unknown[]) => read("v1/timelines/home", statuses).posts;

test("an account belongs to the page's own server", () => {
  const { key } = signIn();
  expect(key.id).toBe("1@social.example");
  expect(mastodon.holds(key, new URL(ORIGIN))).toBe(true);
  expect(mastodon.holds(key, new URL("https://example"))).toBe(false);
  expect(mastodon.open(pageAt(ORIGIN, "<p>Signed out</p>"))).toBeNull();
});

test("only plain labels give a field its kind, and the token stays behind", () => {
  const fields = ["📍 Location:", "Work in progress"].map((name) => ({ name, value: "Oslo" }));
  const seen = signIn({ note: "<p>Hi</p>", fields }).readPage();
  expect(seen.fields?.map(({ kind }) => kind)).toEqual(["bio", "home", "other"]);
  expect(JSON.stringify(seen)).not.toContain("SECRET");
});

test.each([
  `${ORIGIN}/api/v1/conversations`,
  `${ORIGIN}/api/v1/timelines/direct`,
  `${ORIGIN}.other.example/api/v1/timelines/home`,
])("%s is not read", (url) => expect(routeOf({ method: "GET", url }, ORIGIN)).toBeNull());

test("a post keeps its text, pictures, poll, links and audience", () => {
  const post = status("10", "1", {
    content: '<p>a &amp; b<br>c</p><p><a href="https://x.example/">x</a> <a href="javascript:1">y</a></p>',
    visibility: "private",
    mentions: [{ id: "2" }],
    media_attachments: [{ description: "A cat \ud83d" }, {}],
    poll: { options: [{ title: "Yes" }, { title: "No" }] },
    favourites_count: 2,
    replies_count: 1,
  });
  expect(home(post)?.[0]).toMatchObject({
    text: "a & b\nc\n\nx y\n\nYes\nNo",
    links: ["https://x.example/"],
    alt_texts: ["A cat \uFFFD"],
    pictures: 2,
    reactions: 3,
    audience: { scope: "followers", allow: ["2"] },
  });
});

test("own and addressed posts are kept; private, odd and other posts are not", () => {
  const posts = home(
    null,
    status("9", "1", { created_at: "soon" }),
    status("10", "2", { reblog: status("11", "1") }),
    status("12", "2", { quote: { quoted_status: status("13", "1", { in_reply_to_account_id: "3" }) } }),
    status("14", "2", { mentions: [{ id: "1" }] }),
    status("15", "1", { visibility: "direct" }),
    status("16", "2", { visibility: "direct", mentions: [{ id: "1" }] }),
    status("17", "1", { reblog: status("18", "2") }),
  );
  expect(posts?.map(({ id, kind }) => `${id} ${kind}`)).toEqual(["11 post", "13 comment", "14 incidental"]);
});

const own = status("10", "1");
test.each([
  ["v1/statuses/5/context", { ancestors: [own], descendants: [] }],
  ["v1/notifications", [{ status: own }, { type: "follow" }]],
  ["v2/search?q=a", { accounts: [], statuses: [own] }],
])("own posts are found in %s", (path, body) => expect(read(path, body).posts).toMatchObject([{ id: "10" }]));

test("a deletion does not bring the post back", () => {
  const seen = read("v1/statuses/10", own, signIn(), "DELETE");
  expect([seen.deleted_posts, seen.posts]).toEqual([["10"], undefined]);
});

test("an unknown shape is reported", () => {
  expect(() => home({ renamed: true })).toThrow("does not know");
});

test("people and edges wait for a relationship, and strangers never pass", () => {
  const session = signIn();
  read("v1/accounts/2", account("2"), session);
  const listed = ["1", "3", "4"].map((id) => account(id));
  expect(read("v1/accounts/2/followers", listed, session)).toMatchObject({ people: [], edges: [] });
  const ties = ["1", "2", "3", "4"].map((id) => ({ id, following: id !== "4", followed_by: false }));
  const seen = read("v1/accounts/relationships", ties, session);
  expect([seen.people?.map(({ id }) => id), seen.edges]).toEqual([["2", "3"], [["2", "3"]]]);
  const parted = read("v1/accounts/2/unfollow", { id: "2", following: false }, session, "POST");
  expect(parted.people).toMatchObject([{ id: "2", followed_by_me: false }]);
});

test("a wanted call names its part", () => {
  const wants = (path: string) =>
    mastodon.wants({ method: "GET", url: `${location.origin}/api/v1/${path}`, sent: "" });
  expect(["timelines/home", "accounts/1/followers", "conversations"].map(wants)).toEqual([
    { part: "posts" },
    { part: "friends" },
    null,
  ]);
});

test("markup that the user did not write is left out, however it nests", () => {
  const content = `<p class="quote-inline">RE: <a href="https://q.example/"><b>x</b><br></a></p>
<ul><li>one&#33;<li>two</ul><script>1<p>2</script><a class="u-url mention" href="https://m.example/">@m</a>`;
  expect(home(status("10", "1", { content }))).toMatchObject([{ text: "one!\ntwo\n\n@m", links: [] }]);
});

test("streamed posts, edits and own deletions are read; private ones and the token are not", () => {
  const session = signIn();
  function hear(event: string, payload: unknown, stream = "user", path = "/api/v1/streaming/") {
    const text = typeof payload === "string" ? payload : JSON.stringify(payload);
    const body = JSON.stringify({ stream: [stream], event, payload: text });
    const call = streamedCall(new URL(`wss://live.example${path}?access_token=SECRET`), body, ORIGIN);
    expect(JSON.stringify(call)).not.toContain("SECRET");
    return call && session.read({ ...call, body });
  }
  expect(hear("update", own)?.posts).toMatchObject([{ id: "10" }]);
  expect(hear("status.update", { ...own, content: "New" })?.posts).toMatchObject([{ text: "New" }]);
  const mention = { status: status("14", "2", { mentions: [{ id: "1" }] }) };
  expect(hear("notification", mention)?.posts).toMatchObject([{ kind: "incidental" }]);
  expect(["10", "14"].map((id) => hear("delete", id)?.deleted_posts)).toEqual([["10"], undefined]);
  expect(hear("update", { ...own, visibility: "direct" })?.posts).toEqual([]);
  expect(hear("conversation", own)).toBeNull();
  expect(hear("update", own, "direct")).toBeNull();
  expect(hear("update", own, "user", "/chat")).toBeNull();
});
