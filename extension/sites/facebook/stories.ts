// Reads one post ("story") or one comment from its copies.
import type { Post } from "../../link/protocol";
import { count, date, type Json, label, object, objects, present, text, total, url } from "../values";
import { commentParts, numericId, storyParts } from "./ids";
import { outward } from "./links";
import { at, entitiesIn, every, first, type Nodes, within } from "./nodes";

/** What posts and comments have in common. */
export interface Entry {
  id: string;
  createdAt: string;
  author: { id: string; name: string; url: unknown };
  /** Everyone mentioned or tagged. */
  tagged: string[];
  /** Whose wall a post is on, or whose comment a reply answers. */
  addressee: string | null;
  copies: Json[];
}

export interface Comment extends Entry {
  post: string;
}

export function isStory(copies: Json[]): boolean {
  if (first(copies, "sponsored_data") || first(copies, "th_dat_spo")) return false;
  return copies.some((copy) => copy.comet_sections || (copy.__typename === "Story" && copy.post_id));
}

export function storyOf(copies: Json[]): Entry | null {
  const id = numericId(first(copies, "post_id")) ?? storyParts(copies[0]?.id)[1];
  // A copy without even an empty message is a stub, which must not replace the stored text.
  if (!id || !copies.some((copy) => "message" in copy)) return null;
  const tags = [
    ...entitiesIn([...every(copies, "message"), ...every(copies, "title")]),
    ...objects([...every(copies, "with_tags.nodes"), ...every(copies, "collaborators")].flat()),
  ];
  const to = object(first(copies, "to"));
  const entry = entryOf(id, copies, objects(every(copies, "actors.0")), first(copies, "creation_time"), tags);
  return entry && { ...entry, addressee: to.__typename === "User" ? numericId(to.id) : null };
}

// Base64 of "comment:".
export const isComment = (id: string) => id.startsWith("Y29tbWVudD");

export function commentOf(copies: Json[]): Comment | null {
  const [post, id] = commentParts(copies[0]?.id);
  if (!post || !id || !copies.some((copy) => "body" in copy)) return null;
  const tags = entitiesIn([...every(copies, "body"), ...every(copies, "preferred_body")]);
  const entry = entryOf(id, copies, objects(every(copies, "author")), first(copies, "created_time"), tags);
  return entry && { ...entry, post, addressee: numericId(first(copies, "comment_direct_parent.author.id")) };
}

function entryOf(id: string, copies: Json[], authors: Json[], seconds: unknown, tags: Json[]): Entry | null {
  const author = numericId(first(authors, "id"));
  const createdAt = date(typeof seconds === "number" ? new Date(seconds * 1000).toJSON() : null);
  if (!author || !createdAt) return null;
  const people = tags.filter((tag) => (tag.__typename ?? "User") === "User" && !isPlace(tag));
  return {
    id,
    createdAt,
    author: { id: author, name: label(first(authors, "name")), url: first(authors, "url") },
    tagged: [...new Set(people.map((tag) => numericId(tag.id)).filter(present))].filter(
      (id) => id !== author,
    ),
    addressee: null,
    copies,
  };
}

/** The costly part, left until an entry is known to be kept. `media` are the ids of its photos and videos. */
export function contentOf({ id, copies, createdAt }: Entry, nodes: Nodes): { post: Post; media: string[] } {
  const messages = [...every(copies, "message"), ...every(copies, "body")];
  const attached = within(every(copies, "attachments"));
  const media = objects(every(attached, "media")).filter((item) =>
    /^(Photo|Video)$/.test(`${item.__typename}`),
  );
  const mediaIds = unique(media.map((item) => numericId(item.id)));
  const albums = every(attached, "all_subattachments.count").map((size) => count(size) ?? 0);
  const links = [...every(entitiesIn(messages), "external_url"), ...every(attached, "web_link.url")];
  const words = [first(attached, "life_event_title"), first(objects(messages), "text")];
  const post = {
    id,
    created_at: createdAt,
    url: url(first(copies, "permalink_url") ?? first(copies, "url") ?? first(copies, "feedback.url")),
    text: text(unique(words.map(text)).join("\n")),
    alt_texts: unique(media.map((item) => text(item.accessibility_caption))),
    place: placeOf(copies),
    pictures: Math.max(mediaIds.length, ...albums),
    reactions: reactionsIn(nodes.copiesOf(first(copies, "feedback.id"))),
    links: unique(links.map(outward)),
  };
  return { post, media: mediaIds };
}

const unique = (values: (string | null)[]) => [...new Set(values.filter(present).filter(Boolean))];

function isPlace(entity: Json): boolean {
  return Boolean(entity.__isPlace || entity.location || /^(Place|City)$/.test(`${entity.__typename}`));
}

/** A check-in is a field of its own, or a link in the sentence over the post. */
function placeOf(copies: Json[]): string | null {
  const name = label(first(copies, "explicit_place.name") ?? first(copies, "place.name"));
  if (name) return name;
  for (const title of objects(every(copies, "title"))) {
    const range = objects(title.ranges).find((range) => isPlace(object(range.entity)));
    const [start, length] = [count(range?.offset) ?? 0, count(range?.length)];
    // Ranges count code points.
    if (length) return label([...`${title.text}`].slice(start, start + length).join(""));
  }
  return null;
}

function reactionsIn(feedback: Json[]): number | null {
  const kinds = [
    ["reaction_count.count", "reaction_count", "reactors.count"],
    ["share_count.count"],
    ["comment_rendering_instance.comments.total_count", "total_comment_count", "total_reply_count"],
  ];
  const countAt = (path: string) => feedback.map((copy) => count(at(copy, path)));
  return total(kinds.map((paths) => paths.flatMap(countAt).find(present)));
}
