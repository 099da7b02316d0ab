// X swaps every link in a text for a short one of its own, and lists the real ones beside the text.
import { object, objects, url } from "../values";

const SHORT_LINK = /https?:\/\/t\.co\/\w+/g;

/** A picture's link is no part of the words, so it is dropped. */
export function withLinksExpanded(words: string, entities: unknown): string {
  const { urls, media } = object(entities);
  const real = new Map<unknown, string | null>([
    ...objects(urls).map((link) => [link.url, url(link.expanded_url)] as const),
    ...objects(media).map((picture) => [picture.url, ""] as const),
  ]);
  return words.replace(SHORT_LINK, (short) => real.get(short) ?? short);
}
