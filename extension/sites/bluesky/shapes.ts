// What the reader expects of Bluesky's ids and replies.
import type { Audience } from "../../link/protocol";
import { type Json, objects } from "../values";

export const APP = "https://bsky.app";
export const POSTS = "app.bsky.feed.post";
/** Nothing on Bluesky limits who reads a post, a profile or a like. */
export const PUBLIC: Audience = { scope: "public" };

export function did(value: unknown): string | null {
  return typeof value === "string" && /^did:[a-z]{1,16}:[\w.:%-]{1,280}$/.test(value) ? value : null;
}

export interface Address {
  uri: string;
  /** The DID of the record's author. */
  repo: string;
  collection: string;
  key: string;
}

/** The parts of an at:// URI. */
export function address(value: unknown): Address | null {
  if (typeof value !== "string") return null;
  const [, owner, collection, key] = /^at:\/\/([^/]+)\/([\w.]{1,64})\/([\w.:~-]{1,128})$/.exec(value) ?? [];
  const repo = did(owner);
  return repo && collection && key ? { uri: value, repo, collection, key } : null;
}

export function postAddress(value: unknown): Address | null {
  const found = address(value);
  return found?.collection === POSTS ? found : null;
}

/** One odd row is left for the caller to skip. When all are odd, or there is no list, the site has changed. */
export function rowsIn(list: unknown, fits: (row: Json) => unknown): Json[] {
  if (!Array.isArray(list) || (list.length && !objects(list).some(fits))) throw unknownShape();
  return objects(list);
}

export const unknownShape = () => new Error("Bluesky answered in a form that WhoSees does not know.");
