// Bluesky's post views as records. Only the user's own, and those addressed to the user, are kept.
// Views are taken from known places alone: anyone can put something shaped like a view inside a record.
import type { Like, Observation, Post } from "../../link/protocol";
import { date, type Json, label, object, objects, present, text, total, uniqueById, url } from "../values";
import { isProfile, nameOf, profileUrl } from "./profiles";
import { address, did, PUBLIC, postAddress, rowsIn } from "./shapes";

const MAX_NESTING = 3;

/** A quoted post has its record under `value`. */
const recordOf = (view: Json): Json => object(view.record ?? view.value);
export const authorOf = (view: Json): Json => object(view.author);

export const isPostView = (view: Json): boolean =>
  isProfile(authorOf(view)) &&
  postAddress(view.uri)?.repo === authorOf(view).did &&
  typeof recordOf(view).text === "string";

/** With pictures beside it, a quote lies one level deeper. */
const quoteIn = (embed: Json): Json => object(embed.media ? object(embed.record).record : embed.record);

export const quotedBy = (view: Json): Json => quoteIn(object(view.embed ?? objects(view.embeds)[0]));

/** The readable ones among these posts and those that they quote. */
export function withQuoted(views: Json[], depth = 0): Json[] {
  const readable = depth < MAX_NESTING ? views.filter(isPostView) : [];
  return readable.length ? [...readable, ...withQuoted(readable.map(quotedBy), depth + 1)] : [];
}

/** A repost is a feed item round the original post, so it never passes for the reposter's words. */
export const viewsInFeed = (feed: unknown): Json[] =>
  rowsIn(feed, (item) => isPostView(object(item.post))).flatMap(({ post, reply }) =>
    objects([post, object(reply).parent, object(reply).root]),
  );

export const notificationsIn = (list: unknown): Json[] =>
  rowsIn(list, (row) => address(row.uri) && row.record && isProfile(authorOf(row)));

export function readViews(views: Json[], me: string): Required<Pick<Observation, "posts" | "likes">> {
  return {
    posts: uniqueById(views.map((view) => readPost(view, me))),
    likes: uniqueById(views.map((view) => likedAuthor(view, me))),
  };
}

function readPost(view: Json, me: string): Post | null {
  const place = postAddress(view.uri);
  const record = recordOf(view);
  const createdAt = date(record.createdAt) ?? date(view.indexedAt);
  if (!place || !createdAt) return null;

  const embed = object(record.embed);
  const reply = object(record.reply);
  const writerOf = (reference: unknown) => postAddress(object(reference).uri)?.repo;
  const features = objects(record.facets).flatMap((facet) => objects(facet.features));
  const mentioned = features.map((feature) => did(feature.did));
  const addressed = [writerOf(reply.parent), writerOf(quoteIn(embed)), ...mentioned].filter(present);
  const own = place.repo === me;
  if (!own && !addressed.includes(me)) return null;

  const media = object(embed.media ?? embed);
  const pictures = media.video ? [media] : objects(media.images ?? media.items);
  const links = [...features, object(media.external)].map((link) => url(link.uri)).filter(present);
  const underOthers = [reply.parent, reply.root].some((above) => (writerOf(above) ?? me) !== me);
  const ownKind = underOthers ? "comment" : "post";
  return {
    id: place.uri,
    kind: own ? ownKind : "incidental",
    author: own ? null : nameOf(authorOf(view)),
    created_at: createdAt,
    url: `${profileUrl(place.repo)}/post/${place.key}`,
    text: text(record.text),
    alt_texts: pictures.map((picture) => text(picture.alt)).filter(Boolean),
    pictures: pictures.length,
    language: label(Array.isArray(record.langs) && record.langs[0]) || null,
    audience: PUBLIC,
    reactions: total([view.likeCount, view.repostCount, view.replyCount, view.quoteCount]),
    people: [...new Set([place.repo, ...addressed])].filter((one) => one !== me),
    links: [...new Set(links)],
  };
}

/** Others' words are not kept, so a liked post counts as a like of its author. Liking a friend shows no interest. */
function likedAuthor(view: Json, me: string): Like | null {
  const author = authorOf(view);
  const id = did(author.did);
  if (!id || id === me || !isLiked(view, me) || object(author.viewer).followedBy) return null;
  return { id, name: nameOf(author), category: "account", url: profileUrl(id), audience: PUBLIC };
}

export function likedFeed(view: Json, me: string): Like | null {
  const place = address(view.uri);
  const name = label(view.displayName);
  if (!place || !name || !isLiked(view, me)) return null;
  const page = `${profileUrl(place.repo)}/feed/${place.key}`;
  return { id: place.uri, name, category: "feed", url: page, audience: PUBLIC };
}

const isLiked = (view: Json, me: string): boolean => address(object(view.viewer).like)?.repo === me;
