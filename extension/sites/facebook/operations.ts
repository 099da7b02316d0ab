// The allow-list. No other operation is read, so neither is anything of Messenger's.
import type { Call, Outgoing, Part, Wanted } from "../site";
import { object } from "../values";

const OPERATIONS = {
  header: ["ProfileCometHeaderQuery"],
  hovercard: ["CometHovercardQueryRendererQuery"],
  about: ["ProfileCometAboutAppSectionQuery"],
  composer: ["FeedComposerCometRootQuery"],
  picker: ["refetchCometPrivacySelectorNonAutosavePickerQuery"],
  stories: [
    "CometModernHomeFeedQuery",
    "CometNewsFeedPaginationQuery",
    "ProfileCometTimelineFeedQuery",
    "ProfileCometTimelineFeedRefetchQuery",
    "ProfileCometManagePostsTimelineRootQuery",
    "CometManagePostsFeedRefetchQuery",
    "CometSinglePostDialogContentQuery",
    "CometGroupDiscussionRootSuccessQuery",
    "CometGroupPermalinkRootContentFeedQuery",
    "GroupsCometFeedRegularStoriesPaginationQuery",
    "GroupsCometCrossGroupFeedContainerQuery",
    "GroupsCometCrossGroupFeedPaginationQuery",
    "ComposerStoryCreateMutation",
    "ComposerStoryEditMutation",
  ],
  comments: [
    "CommentListComponentsRootQuery",
    "CommentsListComponentsPaginationQuery",
    "Depth1CommentsListPaginationQuery",
    "Depth2CommentsListPaginationQuery",
    "useCometUFICreateCommentMutation",
    "useCometUFIEditCommentMutation",
    "CometUFIEditCommentMutation",
  ],
  removal: [
    "useCometFeedStoryDeleteMutation",
    "useCometTrashPostMutation",
    "useCometArchivePostMutation",
    "useCometUFIDeleteCommentMutation",
    "CometUFIDeleteCommentMutation",
  ],
  audience: ["CometPrivacySelectorSavePrivacyMutation"],
  friends: ["FriendingCometAllFriendsRootQuery", "FriendingCometFriendsListPaginationQuery"],
  unfriending: ["FriendingCometUnfriendMutation"],
  tab: ["ProfileCometTopAppSectionQuery"],
  rows: [
    "ProfileCometAppCollectionSelfFriendsListRendererPaginationQuery",
    "ProfileCometAppCollectionNonSelfFriendsListRendererPaginationQuery",
    "ProfileCometAppCollectionListRendererPaginationQuery",
  ],
  grid: ["ProfileCometAppCollectionGridRendererPaginationQuery"],
  pages: ["PagesCometPagesLikedRootQuery", "PagesCometAllLikedPagesSectionPaginationQuery"],
  lists: [
    "FriendListCometRootQuery",
    "FriendListCometItemRootQuery",
    "FriendListCometItemFriendsProfileGridRefetchQuery",
    "useFriendListCometMembersQuery",
    "useFriendListCometItemAddListMutation",
    "useFriendListCometItemEditNameMutation",
  ],
  membership: ["useFriendListCometUpdateMembersMutation"],
};

export type Topic = keyof typeof OPERATIONS;

/** In the order in which they are read: a header says whose tabs the later replies show. */
export const TOPICS = Object.keys(OPERATIONS) as Topic[];

const TOPIC_OF = new Map(TOPICS.flatMap((topic) => OPERATIONS[topic].map((name) => [name, topic] as const)));

export const PARTS: Record<Topic, Part> = {
  header: "profile",
  hovercard: "profile",
  about: "profile",
  composer: "profile",
  picker: "profile",
  tab: "profile",
  stories: "posts",
  comments: "posts",
  removal: "posts",
  audience: "posts",
  friends: "friends",
  unfriending: "friends",
  rows: "friends",
  grid: "likes",
  pages: "likes",
  lists: "lists",
  membership: "lists",
};

/** All that the reader learns of a request. */
export type Facts = Partial<
  Record<"operation" | "actor" | "subject" | "continued" | "filtered" | "added" | "removed", string>
>;

export const topicOf = (operation: string | undefined) => TOPIC_OF.get(operation ?? "");

export function channelOf(call: Call): "graphql" | "route" | null {
  const { origin, pathname } = new URL(call.url);
  if (origin !== location.origin || call.method !== "POST") return null;
  if (/^\/api\/graphql\/?$/.test(pathname)) return "graphql";
  return /^\/ajax\/(route-definition|navigation)\/?$/.test(pathname) ? "route" : null;
}

export function wants(request: Outgoing): Wanted | null {
  const channel = channelOf(request);
  if (!channel) return null;
  const form = new URLSearchParams(request.sent);
  const actor = form.get("av") ?? form.get("__user") ?? "";
  if (channel === "route") {
    const route = form.get("route_url") ?? "";
    return isMessenger(route) ? null : { part: partOfRoute(route), facts: { actor } };
  }
  const operation = form.get("fb_api_req_friendly_name") ?? "";
  const topic = topicOf(operation);
  if (!topic) return null;
  return { part: PARTS[topic], facts: { operation, actor, ...factsOf(form.get("variables")) } };
}

export const isMessenger = (path: string) => /^\/(messages|messenger|marketplace\/(inbox|t))\b/.test(path);

function partOfRoute(route: string): Part {
  if (/^\/(friends\/friendlist|lists)\b/.test(route)) return "lists";
  if (/(\/|sk=)friends/.test(route)) return "friends";
  return /(\/|sk=)likes\b/.test(route) ? "likes" : "profile";
}

function factsOf(json: string | null): Facts {
  const variables = object(JSON.parse(json || "{}"));
  const input = object(variables.input);
  const subject = [
    input.privacy_write_id,
    input.comment_id,
    input.story_id,
    input.list_id,
    variables.id,
    variables.listID,
  ].find((id) => typeof id === "string");
  const ids = (list: unknown) => (Array.isArray(list) ? list.join() : "");
  return {
    subject: subject ?? "",
    continued: variables.cursor || variables.after ? "yes" : "",
    filtered: variables.search || variables.name || variables.query ? "yes" : "",
    added: ids(input.add_ids),
    removed: ids(input.remove_ids),
  };
}
