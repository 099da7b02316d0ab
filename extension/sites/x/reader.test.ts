import { beforeEach, expect, test } from "vitest";
import type { Session } from "../site";
import type { Json } from "../values";
import { x } from ".";

const user = (id: string, rest: Json = {}) => ({
  rest_id: id,
  core: { name: `Name ${id}`, screen_name: `user${id}` },
  avatar: { image_url: "https://pbs.twimg.com/a.jpg" },
  privacy: { protected: false },
  ...rest,
});
const friend = (id: string) =>
  user(id, { relationship_perspectives: { following: true, followed_by: true } });
const tweet = (author: Json, legacy: Json = {}, rest: Json = {}) => ({
  rest_id: "50",
  core: { user_results: { result: author } },
  legacy: { full_text: "Hello", created_at: "Sun Mar 01 10:00:00 +0000 2026", ...legacy },
  ...rest,
});
const entry = (kind: string, result: unknown) => ({
  entryId: `${kind}-1`,
  content: { itemContent: { [`${kind}_results`]: { result } } },
});
const cursor = (value: string) => ({ entryId: "cursor-bottom", content: { cursorType: "Bottom", value } });
const timeline = (...entries: unknown[]) => ({ data: { timeline: { instructions: [{ entries }] } } });
const ME = user("1");
const PROTECTED = { privacy: { protected: true } };

let session: Session;

function read(operation: string, body: unknown, variables: Json = {}) {
  const path = operation.includes("/") ? `1.1/${operation}.json` : `graphql/q/${operation}`;
  const request = { method: "POST", url: `https://x.com/i/api/${path}`, sent: JSON.stringify({ variables }) };
  return session.read({ ...request, ...x.wants(request), body: JSON.stringify(body) });
}

const home = (...tweets: unknown[]) =>
  read("HomeTimeline", timeline(...tweets.map((one) => entry("tweet", one))));
const profile = (result: Json) => read("UserByScreenName", { data: { user: { result } } });

function setCookie(value: string): void {
  Object.defineProperty(document, "cookie", { value, configurable: true });
}

beforeEach(() => {
  setCookie("ct0=secret; twid=u%3D1");
  session = x.open(document) as Session;
});

test("the cookie says who is signed in, and nothing can call X", () => {
  expect([session.key.id, session.isCurrent?.(), session.api]).toEqual(["1", true, undefined]);
  setCookie('twid="u=2"');
  expect([session.isCurrent?.(), x.open(document)?.key.id, home(tweet(ME))]).toEqual([false, "2", {}]);
  setCookie("not_twid=u%3D1");
  expect(x.open(document)).toBeNull();
});

test.each([
  "https://x.com/i/api/1.1/dm/inbox_initial_state.json",
  "https://x.com/i/api/graphql/q/DmAllSearchSlice",
  "https://api.x.com/graphql/q/GetInitialXChatPageQuery",
  "https://x.com/i/api/graphql/q/FetchDraftTweets",
  "https://x.com/i/api/graphql/q/FollowingSomethingElse",
  "https://x.com.example/i/api/graphql/q/HomeTimeline",
])("%s is never read", (url) => expect(x.wants({ method: "GET", url, sent: "" })).toBeNull());

test("no word of a request leaves the page", () => {
  const sent = JSON.stringify({ variables: { tweet_text: "Hello" } });
  const wanted = x.wants({ method: "POST", url: "https://x.com/i/api/graphql/q/CreateTweet", sent });
  expect(wanted).toEqual({ part: "posts", facts: { viewer: "1", subject: "" } });
});

const entities = { url: { urls: [{ url: "https://t.co/a", expanded_url: "https://nora.example/" }] } };
const flat = {
  name: "Nora",
  screen_name: "nora",
  protected: true,
  description: "Nurse",
  location: "Leeds",
  url: "https://t.co/a",
  entities,
  followers_count: 3,
};

test.each([
  ["legacy", { rest_id: "1", legacy: flat }],
  ["flat", { id_str: "1", ...flat }],
  [
    "current",
    user("1", {
      ...PROTECTED,
      core: { name: "Nora", screen_name: "nora" },
      profile_bio: { description: "Nurse", entities },
      location: { location: "Leeds" },
      website: { url: "https://t.co/a" },
      relationship_counts: { followers: 3 },
    }),
  ],
])("the %s layout of a user", (_, result) => {
  const { account, fields } = profile(result);
  expect(account).toMatchObject({ name: "Nora", handle: "@nora", locked: true, follower_count: 3 });
  expect(fields?.map(({ text, audience }) => `${text} ${audience?.scope}`)).toEqual([
    "Nurse public",
    "Leeds public",
    "https://nora.example/ public",
  ]);
});

test("the day and year of birth keep their own audiences, and a short profile removes no field", () => {
  const birthdate = { day: 29, month: 2, year: 1992, visibility: "MutualFollow", year_visibility: "Self" };
  expect(profile(user("1", { legacy_extended_profile: { birthdate } }))).toMatchObject({
    fields: [
      { text: "29 February", audience: { scope: "friends" } },
      { text: "1992", audience: { scope: "only_me" } },
    ],
    field_kinds: ["birthday"],
  });
});

const TAGGED = { extended_entities: { media: [{ features: { all: { tags: [{ user_id: "1" }] } } }] } };

test.each([
  ["own", tweet(ME), "post public"],
  ["with limits on it", { __typename: "TweetWithVisibilityResults", tweet: tweet(ME) }, "post public"],
  ["protected", tweet(user("1", PROTECTED)), "post followers"],
  ["of unknown protection", tweet(user("1", { privacy: {} })), "post unknown"],
  ["for a community", tweet(user("1", PROTECTED), {}, { community_results: {} }), "post unknown"],
  ["own thread", tweet(ME, { in_reply_to_user_id_str: "1" }), "post public"],
  ["own reply", tweet(ME, { in_reply_to_user_id_str: "2" }), "comment public"],
  ["mention", tweet(user("2"), { entities: { user_mentions: [{ id_str: "1" }] } }), "incidental public"],
  ["photo tag", tweet(user("2"), TAGGED), "incidental public"],
  ["protected answer", tweet(user("2", PROTECTED), { in_reply_to_user_id_str: "1" }), "incidental unknown"],
  ["another's", tweet(user("2")), ""],
  ["retweeting", tweet(ME, { retweeted_status_result: { result: tweet(user("2")) } }), ""],
  [
    "retweeted",
    tweet(
      user("2"),
      { in_reply_to_user_id_str: "1", retweeted_status_result: { result: tweet(ME) } },
      { rest_id: "51" },
    ),
    "post public",
  ],
])("a tweet: %s", (_, result, expected) => {
  expect(
    home(result)
      .posts?.map((post) => `${post.kind} ${post.audience?.scope}`)
      .join(),
  ).toBe(expected);
});

test("a tweet's words", () => {
  const legacy = {
    full_text: "Tea &amp;lt; &lt;3 https://t.co/a https://t.co/p",
    entities: entities.url,
    extended_entities: { media: [{ url: "https://t.co/p", ext_alt_text: "My door" }] },
    place: { full_name: "Leeds, England" },
    lang: "zxx",
  };
  const card = { legacy: { binding_values: [{ key: "choice1_label", value: { string_value: "Yes" } }] } };
  expect(home(tweet(ME, legacy, { card })).posts).toMatchObject([
    {
      text: "Tea &lt; <3 https://nora.example/\nYes",
      alt_texts: ["My door"],
      pictures: 1,
      place: "Leeds, England",
      language: null,
    },
  ]);
  const note_tweet = {
    note_tweet_results: { result: { text: "All of it https://t.co/a", entity_set: entities.url } },
  };
  expect(home(tweet(ME, {}, { note_tweet })).posts?.[0]?.text).toBe("All of it https://nora.example/");
});

test("odd tweets do not lose the rest", () => {
  const odd = [7, tweet(ME, { created_at: "soon" }), tweet({}), tweet(ME, {}, { rest_id: 51 })];
  expect(home(...odd, tweet(ME, { entities: 3 }, { rest_id: "52" })).posts?.map((post) => post.id)).toEqual([
    "52",
  ]);
});

test.each([
  ["HomeTimeline", { data: { feed: [tweet(ME)] } }],
  ["HomeTimeline", timeline(entry("tweet", { rest_id: "5", details: { text: "Hello" } }))],
  ["HomeTimeline", timeline({ entryId: "tweet-5", content: { post: { text: "Hello" } } })],
  ["Following", timeline(entry("user", { pk: 2 }))],
  ["UserByScreenName", { data: { user: { pk: 2 } } }],
])("a changed %s is reported", (operation, body) => {
  expect(() => read(operation, body, { userId: "1" })).toThrow("does not know");
});

test.each([
  ["HomeTimeline", { errors: [{ code: 88 }] }],
  ["HomeTimeline", timeline(cursor("1"))],
  ["TweetDetail", timeline(entry("tweet", { __typename: "TweetTombstone" }), entry("tweet", undefined))],
  ["UserByScreenName", { data: {} }],
  ["UserTweets", { data: { user: { result: { __typename: "UserUnavailable" } } } }],
  ["DeleteTweet", { errors: [{ code: 144 }], data: { delete_tweet: {} } }],
])("an empty or refused %s is no change", (operation, body) => {
  expect(Object.values(read(operation, body, { tweet_id: "5" })).flat()).toEqual([]);
});

test("suggestions are not friends, and no picture is kept", () => {
  const suggestions = {
    entryId: "who-to-follow-1",
    content: { items: [{ item: entry("user", user("3")).content }] },
  };
  const { people } = read("Following", timeline(entry("user", user("2")), suggestions), { userId: "1" });
  expect(people).toMatchObject([{ id: "2", followed_by_me: true, follows_me: null }]);
  expect(JSON.stringify(people)).not.toContain("twimg");
  expect(read("UserTweets", timeline(suggestions)).people).toEqual([]);
});

test("followers you know are edges of one of the user's people, who is mapped on the last page", () => {
  const known = (end: string) =>
    read("FollowersYouKnow", timeline(entry("user", user("3")), cursor(end)), { userId: "2" });
  expect(known("0|1").edges).toBeUndefined();
  profile(friend("2"));
  expect(known("7|1")).toMatchObject({ edges: [["2", "3"]], people: [{ id: "3", followed_by_me: true }] });
  expect(known("0|1").people?.at(-1)).toMatchObject({ id: "2", connections: "mapped" });
});

test("following, unfollowing and removing a follower", () => {
  const ben = { id_str: "2", screen_name: "ben", protected: false };
  expect(read("friendships/create", { ...ben, protected: true })).toEqual({});
  expect(read("friendships/destroy", { ...ben, following: true }).people).toMatchObject([
    { followed_by_me: false },
  ]);
  expect(read("friendships/create", { ...ben, following: false }).people).toMatchObject([
    { followed_by_me: true },
  ]);
  const removed = read("RemoveFollower", { data: { remove_follower: {} } }, { target_user_id: "2" });
  expect(removed.people).toMatchObject([{ id: "2", follows_me: false }]);
});

test("a followed organisation is a like that others see, and a liked post one that they do not", () => {
  const club = user("2", {
    professional: { category: [{ name: "Sport" }] },
    relationship_perspectives: { following: true },
  });
  expect(home(tweet(ME), tweet(club, { favorited: true })).likes).toMatchObject([
    { category: "Sport", audience: { scope: "public" } },
    { name: "Name 2", audience: { scope: "only_me" } },
  ]);
});

const article = (path: string, inside = "") =>
  `<article data-testid="tweet">${inside}<a href="${path}"><time></time></a></article>`;
const QUOTE = '<div role="link"><time></time></div>';

test.each([
  ["own", article("/USER1/status/7"), ["7"]],
  ["edited", article("/user1/status/7/history"), ["7"]],
  ["retweeting", article("/user2/status/7", '<a href="/user1"></a>'), []],
  ["linking to own", article("/user2/status/7", '<a href="/user1/status/8"></a>'), []],
  ["quoting", article("/user1/status/7", QUOTE), ["7"]],
  ["quoted", article("/user2/status/51", QUOTE), ["50"]],
])("badges: %s", (_, html, ids) => {
  home(tweet(user("2"), {}, { rest_id: "51", quoted_status_result: { result: tweet(ME) } }));
  document.body.innerHTML = html;
  const { selector, place } = session.posts;
  expect([...document.querySelectorAll(selector)].flatMap((post) => place(post)?.id ?? [])).toEqual(ids);
});
