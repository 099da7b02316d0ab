// The allow-list. Conversations, the direct timeline and a post's earlier versions are not on it.
import type { Call, Part, Wanted } from "../site";
import { object } from "../values";

const ID = String.raw`([\w-]+)`;

const ROUTES = [
  ["statuses", `GET v1/timelines/(?:home|public|link|tag/[^/]+|list/${ID})`],
  ["statuses", `GET v1/(?:statuses|favourites|bookmarks|trends/statuses|accounts/${ID}/statuses)`],
  ["statuses", `GET v1/statuses/${ID}/quotes`],
  ["status", "POST v1/statuses"],
  ["status", `(?:GET|PUT|PATCH) v1/statuses/${ID}`],
  ["status", `POST v1/statuses/${ID}/(?:un)?(?:favourite|reblog)`],
  ["deletion", `DELETE v1/statuses/${ID}`],
  ["streamed", "MESSAGE v1/streaming"],
  ["thread", `GET v1/statuses/${ID}/context`],
  ["notifications", "GET v1/notifications"],
  ["results", "GET v2/(?:notifications|search)"],
  ["relationships", "GET v1/accounts/relationships"],
  ["familiar", "GET v1/accounts/familiar_followers"],
  ["accounts", "GET v1/(?:accounts|accounts/search|follow_requests)"],
  ["account", `(?:GET|PATCH) v1/accounts/${ID}`],
  ["followers", `GET v1/accounts/${ID}/followers`],
  ["following", `GET v1/accounts/${ID}/following`],
  ["relationship", `POST v1/(?:accounts/${ID}/(?:follow|block)|follow_requests/${ID}/authorize)`],
  ["parting", `POST v1/accounts/${ID}/(?:unfollow|remove_from_followers)`],
  ["tags", "GET v1/followed_tags"],
  ["tag", "POST v1/tags/[^/]+/follow"],
] as const;

const PATTERNS = ROUTES.map(([kind, pattern]) => ({ kind, pattern: new RegExp(`^${pattern}/?$`) }));

export const PARTS: Record<Route["kind"], Part> = {
  statuses: "posts",
  status: "posts",
  deletion: "posts",
  streamed: "posts",
  thread: "posts",
  notifications: "posts",
  results: "posts",
  account: "profile",
  accounts: "friends",
  followers: "friends",
  following: "friends",
  familiar: "friends",
  relationships: "friends",
  relationship: "friends",
  parting: "friends",
  tags: "likes",
  tag: "likes",
};

export interface Route {
  kind: (typeof ROUTES)[number][0];
  /** The id in the path, if any. */
  subject: string;
}

/** Ids mean something on one server only, so calls to any other are never read. */
export function routeOf(call: Call, origin: string): Route | null {
  const prefix = `${origin}/api/`;
  if (!call.url.startsWith(prefix)) return null;
  const line = `${call.method} ${call.url.slice(prefix.length).split(/[?#]/, 1)[0]}`;
  for (const { kind, pattern } of PATTERNS) {
    const match = pattern.exec(line);
    if (match) return { kind, subject: match[1] ?? "" };
  }
  return null;
}

const EVENTS: unknown[] = ["update", "status.update", "delete", "notification"];

/** The socket's own address can hold the token, so it goes no further. */
export function streamedCall(socket: URL, message: string, origin: string): (Call & Wanted) | null {
  if (!/^\/api\/v1\/streaming\/?$/.test(socket.pathname)) return null;
  const { event, stream } = object(JSON.parse(message));
  if (!EVENTS.includes(event) || String(stream) === "direct") return null;
  return { method: "MESSAGE", url: `${origin}/api/v1/streaming`, part: PARTS.streamed };
}
