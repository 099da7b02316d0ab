// Mastodon's statuses as posts. Only the user's own, and those addressed to the user, are kept.
import type { Post } from "../../link/protocol";
import {
  date,
  isObject,
  type Json,
  label,
  object,
  objects,
  present,
  text,
  total,
  uniqueById,
  url,
} from "../values";
import { nameOf } from "./accounts";
import { audienceOf, UNKNOWN } from "./audience";
import { readHtml } from "./html";
import { id } from "./shapes";

const MAX_NESTING = 4;

/** A status with those that it boosts or quotes. A private mention goes with everything in it. */
export function unwrap(status: unknown, depth = 0): Json[] {
  if (!isObject(status) || status.visibility === "direct" || depth > MAX_NESTING) return [];
  if (isObject(status.reblog)) return unwrap(status.reblog, depth + 1);
  return [status, ...unwrap(object(status.quote).quoted_status, depth + 1)];
}

export function readPosts(statuses: Json[], me: string): Post[] {
  return uniqueById(statuses.map((status) => readPost(status, me)));
}

function readPost(status: Json, me: string): Post | null {
  const account = object(status.account);
  const author = id(account.id);
  const answered = id(status.in_reply_to_account_id);
  const mentioned = objects(status.mentions).map((mention) => id(mention.id));
  const own = author === me;
  if (!own && answered !== me && !mentioned.includes(me)) return null;

  const others = (ids: (string | null)[]) => [...new Set(ids)].filter(present).filter((one) => one !== me);
  const postId = id(status.id);
  const createdAt = date(status.created_at);
  const audience = audienceOf(status.visibility, others(mentioned));
  // Without a visibility it could be a private mention.
  if (!postId || !author || !createdAt || !audience || !status.visibility) return null;
  if (typeof status.content !== "string") return null;

  const content = readHtml(status.content);
  const options = objects(object(status.poll).options).map((option) => label(option.title));
  const media = objects(status.media_attachments);
  const ownKind = answered && answered !== me ? "comment" : "post";
  return {
    id: postId,
    kind: own ? ownKind : "incidental",
    author: own ? null : nameOf(account),
    created_at: createdAt,
    edited_at: date(status.edited_at),
    url: url(status.url),
    text: text(`${content.text}\n\n${options.join("\n")}`),
    warning: text(status.spoiler_text),
    alt_texts: media.map((item) => text(item.description)).filter(Boolean),
    pictures: media.length,
    language: label(status.language) || null,
    // Someone else's followers are not the user's, and we do not know who they are.
    audience: own || audience.scope === "public" ? audience : UNKNOWN,
    reactions: total([status.favourites_count, status.reblogs_count, status.replies_count]),
    people: others([author, answered, ...mentioned]),
    links: content.links,
  };
}
