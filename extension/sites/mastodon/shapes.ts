// What the reader expects of Mastodon's ids and replies.
import { type Json, objects } from "../values";

/** Ids and cursors go into request paths, so only plain characters pass. */
export function id(value: unknown): string | null {
  return typeof value === "string" && /^[\w-]{1,64}$/.test(value) ? value : null;
}

/** For a whole reply: another shape means that the site has changed, which must not pass as "nothing". */
export function listIn(body: unknown): Json[] {
  if (!Array.isArray(body)) throw unknownShape();
  return objects(body);
}

export const unknownShape = () => new Error("Mastodon answered in a form that WhoSees does not know.");
