// The allow-list. Chats, drafts, preferences and the session's own calls are not on it.
import type { Call, Outgoing, Part, Wanted } from "../site";
import { object, objects, present } from "../values";
import { POSTS, postAddress } from "./shapes";
import { signedIn } from "./storage";

const KINDS = {
  feed: {
    part: "posts",
    methods: ["getTimeline", "getAuthorFeed", "getFeed", "getListFeed"].map(
      (name) => `app.bsky.feed.${name}`,
    ),
  },
  liked: { part: "likes", methods: ["app.bsky.feed.getActorLikes"] },
  posts: {
    part: "posts",
    methods: ["getPosts", "getQuotes", "searchPosts", "searchPostsV2"].map((name) => `app.bsky.feed.${name}`),
  },
  thread: {
    part: "posts",
    methods: ["app.bsky.unspecced.getPostThreadV2", "app.bsky.unspecced.getPostThreadOtherV2"],
  },
  notifications: { part: "posts", methods: ["app.bsky.notification.listNotifications"] },
  write: { part: "posts", methods: ["com.atproto.repo.deleteRecord", "com.atproto.repo.applyWrites"] },
  profile: { part: "profile", methods: ["app.bsky.actor.getProfile"] },
  profiles: { part: "profile", methods: ["app.bsky.actor.getProfiles"] },
  follows: { part: "friends", methods: ["app.bsky.graph.getFollows"] },
  followers: { part: "friends", methods: ["app.bsky.graph.getFollowers"] },
  known: { part: "friends", methods: ["app.bsky.graph.getKnownFollowers"] },
  generator: { part: "likes", methods: ["app.bsky.feed.getFeedGenerator"] },
  generators: { part: "likes", methods: ["app.bsky.feed.getFeedGenerators"] },
} satisfies Record<string, { part: Part; methods: string[] }>;

export type Kind = keyof typeof KINDS;

const BY_PATH = new Map(
  Object.entries(KINDS).flatMap(([kind, { methods }]) =>
    methods.map((name) => [`/xrpc/${name}`, kind as Kind]),
  ),
);

/** Goes by the path alone, since every account can have another data server. */
export const kindOf = (call: Call): Kind | undefined => BY_PATH.get(new URL(call.url).pathname);

export const isWrite = (call: Call): boolean => kindOf(call) === "write";

export function wants(request: Outgoing): Wanted | null {
  const kind = kindOf(request);
  if (!kind) return null;
  const { part } = KINDS[kind];
  // Who asked, since the reply may come after a change of account.
  const viewer = signedIn()?.did ?? "";
  if (kind !== "write") return { part, facts: { viewer } };
  const deleted = deletedBy(request.sent).join(" ");
  return deleted ? { part, facts: { viewer, deleted } } : null;
}

/** The reply to a deletion does not say what was deleted. */
function deletedBy(sent: string): string[] {
  const body = object(JSON.parse(sent || "{}"));
  const deletions = body.writes
    ? objects(body.writes).filter((write) => write.$type === "com.atproto.repo.applyWrites#delete")
    : [body];
  return deletions
    .map(({ collection, rkey }) =>
      collection === POSTS ? postAddress(`at://${body.repo}/${POSTS}/${rkey}`) : null,
    )
    .filter(present)
    .map(({ uri }) => uri);
}
