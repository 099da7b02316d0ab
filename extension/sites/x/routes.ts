// The allow-list. Direct messages, chats, drafts, bookmarks and Grok are not on it.
import type { Call, Outgoing, Part, Wanted } from "../site";
import { object } from "../values";
import { signedIn } from "./page";
import { id } from "./shapes";

const KINDS = {
  timeline: {
    part: "posts",
    operations: [
      "HomeTimeline",
      "HomeLatestTimeline",
      "UserTweets",
      "UserTweetsAndReplies",
      "UserOriginalsTimeline",
      "UserRepliesTimeline",
      "UserRepostsTimeline",
      "UserMedia",
      "UserPhotoTimeline",
      "UserVideoTimeline",
      "UserHighlightsTweets",
      "TweetDetail",
      "SearchTimeline",
      "ListLatestTweetsTimeline",
      "CommunityTweetsTimeline",
      "NotificationsTimeline",
    ],
  },
  liked: { part: "likes", operations: ["Likes"] },
  tweet: { part: "posts", operations: ["CreateTweet", "CreateNoteTweet", "TweetResultByRestId"] },
  deletion: { part: "posts", operations: ["DeleteTweet"] },
  user: {
    part: "profile",
    operations: ["UserByScreenName", "UserByRestId", "Viewer", "account/update_profile"],
  },
  settings: { part: "profile", operations: ["account/settings"] },
  following: { part: "friends", operations: ["Following"] },
  followers: { part: "friends", operations: ["Followers", "BlueVerifiedFollowers"] },
  known: { part: "friends", operations: ["FollowersYouKnow"] },
  follow: { part: "friends", operations: ["friendships/create"] },
  unfollow: { part: "friends", operations: ["friendships/destroy"] },
  block: { part: "friends", operations: ["blocks/create"] },
  removal: { part: "friends", operations: ["RemoveFollower"] },
} satisfies Record<string, { part: Part; operations: string[] }>;

export type Kind = keyof typeof KINDS;

const BY_OPERATION = new Map(
  Object.entries(KINDS).flatMap(([kind, { operations }]) => operations.map((name) => [name, kind as Kind])),
);

// A query's id changes with every release, and its name seldom.
const OPERATION =
  /^https:\/\/(?:\w+\.)?(?:x|twitter)\.com(?:\/i\/api)?\/(?:graphql\/[\w-]+\/(\w+)|1\.1\/([\w/]+)\.json)(?:\?|$)/;

export function kindOf(call: Call): Kind | undefined {
  const [, query, rest] = OPERATION.exec(call.url) ?? [];
  return BY_OPERATION.get(query ?? rest ?? "");
}

export function wants(request: Outgoing): Wanted | null {
  const kind = kindOf(request);
  if (!kind) return null;
  // A reply says neither who asked, nor whose list it is, nor what was deleted.
  const { userId, tweet_id, target_user_id } = variablesOf(request);
  const facts = { viewer: signedIn(document) ?? "", subject: id(userId ?? tweet_id ?? target_user_id) ?? "" };
  return { part: KINDS[kind].part, facts };
}

function variablesOf({ url, sent }: Outgoing) {
  const given = sent.startsWith("{")
    ? JSON.parse(sent).variables
    : new URL(url).searchParams.get("variables");
  return object(typeof given === "string" ? JSON.parse(given) : given);
}
