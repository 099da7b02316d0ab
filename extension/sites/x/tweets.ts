// X's tweets as records. Only the user's own, and those addressed to the user, are kept.
import type { Like, Post } from "../../link/protocol";
import { date, type Json, label, object, objects, present, text, total, url } from "../values";
import { withLinksExpanded } from "./links";
import { audienceOf, id, SITE, UNKNOWN } from "./shapes";
import { asUser, type User } from "./users";

/** Marks of a post for a circle, for subscribers or for a community, whose readers we do not know. */
const OWN_AUDIENCE = ["trusted_friends_info_result", "exclusivityInfo", "community_results"];
/** X's codes for a post with no words to judge a language by. */
const NO_LANGUAGE = /^(und|zxx|art|q[a-t][a-z])$/;
const ESCAPES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

export interface Tweet {
  id: string;
  author: User;
  createdAt: string;
  legacy: Json;
  source: Json;
}

/** What a `*_results` holds. A post with limits on it lies one level deeper. */
function resultOf(holder: unknown): Json {
  const result = object(object(holder).result);
  return object(result.tweet ?? result);
}

export function asTweet(source: Json): Tweet | null {
  const legacy = object(source.legacy);
  if (typeof legacy.full_text !== "string") return null;
  const tweetId = id(source.rest_id);
  const author = asUser(resultOf(object(source.core).user_results));
  const createdAt = date(legacy.created_at);
  return tweetId && author && createdAt ? { id: tweetId, author, createdAt, legacy, source } : null;
}

export const quotedBy = (tweet: Tweet): Tweet | null => asTweet(resultOf(tweet.source.quoted_status_result));

/** A retweet repeats the start of the original under the retweeter's name. */
const isRetweet = ({ legacy }: Tweet) =>
  "retweeted_status_result" in legacy || "retweeted_status_id_str" in legacy;

export function readPost(tweet: Tweet, me: string): Post | null {
  if (isRetweet(tweet)) return null;
  const { author, legacy, source } = tweet;
  // Of a long post, `legacy` has only the start.
  const note = resultOf(object(source.note_tweet).note_tweet_results);
  const entities = object(note.entity_set ?? legacy.entities);
  const media = objects(object(legacy.extended_entities ?? legacy.entities).media);
  const tags = media.flatMap((picture) => objects(object(object(picture.features).all).tags));
  const answered = id(legacy.in_reply_to_user_id_str);
  const addressed = [
    answered,
    quotedBy(tweet)?.author.id,
    ...objects(entities.user_mentions).map((mention) => id(mention.id_str)),
    ...tags.map((tag) => id(tag.user_id)),
  ].filter(present);
  const own = author.id === me;
  if (!own && !addressed.includes(me)) return null;

  const words =
    text(note.text) || text(legacy.full_text).replace(/&(?:amp|lt|gt);/g, (code) => ESCAPES[code] ?? code);
  const language = label(legacy.lang);
  // Someone else's followers are not the user's, and we do not know who they are.
  const isUnknown = OWN_AUDIENCE.some((key) => source[key]) || (!own && author.isProtected);
  const ownKind = answered && answered !== me ? "comment" : "post";
  return {
    id: tweet.id,
    kind: own ? ownKind : "incidental",
    author: own ? null : author.name,
    created_at: tweet.createdAt,
    url: `${SITE}/${author.handle}/status/${tweet.id}`,
    text: text(
      [withLinksExpanded(words, { ...entities, media }).trim(), ...attachedWords(source)].join("\n"),
    ),
    alt_texts: media.map((picture) => text(picture.ext_alt_text)).filter(Boolean),
    place: label(object(legacy.place).full_name) || null,
    pictures: media.length,
    language: language && !NO_LANGUAGE.test(language) ? language : null,
    audience: isUnknown ? UNKNOWN : audienceOf(author.isProtected),
    reactions: total([legacy.favorite_count, legacy.retweet_count, legacy.reply_count, legacy.quote_count]),
    people: [...new Set([author.id, ...addressed])].filter((one) => one !== me),
    links: objects(entities.urls)
      .map((link) => url(link.expanded_url))
      .filter(present),
  };
}

/** A poll's choices, or the title and start of an article. */
function attachedWords(source: Json): string[] {
  const choices = objects(object(object(source.card).legacy).binding_values)
    .filter(({ key }) => /^choice\d_label$/.test(label(key)))
    .map(({ value }) => object(value).string_value);
  const article = resultOf(object(source.article).article_results);
  return [...choices, article.title, article.preview_text].map(text).filter(Boolean);
}

/** Others' words are not kept, so a liked post counts as a like of its author. X does not show likes to others. */
export function likedAuthor(tweet: Tweet, me: string): Like | null {
  const { author } = tweet;
  if (tweet.legacy.favorited !== true || isRetweet(tweet) || author.id === me || author.ties.follows_me)
    return null;
  return {
    id: `liked ${author.id}`,
    name: author.name,
    category: "account",
    url: `${SITE}/${author.handle}`,
    audience: { scope: "only_me" },
  };
}
