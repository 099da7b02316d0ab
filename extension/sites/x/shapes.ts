// What the reader expects of X's ids and replies.
import type { Audience } from "../../link/protocol";
import { isObject, type Json } from "../values";

export const SITE = "https://x.com";
export const PUBLIC: Audience = { scope: "public" };
export const UNKNOWN: Audience = { scope: "unknown" };

/** Ids are too large for a number, so only the string forms count. */
export function id(value: unknown): string | null {
  return typeof value === "string" && /^\d{1,20}$/.test(value) ? value : null;
}

/** Who can read an account's posts. A mention does not let anyone else into a protected one. */
export function audienceOf(isProtected: boolean | null): Audience {
  if (isProtected === null) return UNKNOWN;
  return isProtected ? { scope: "followers" } : PUBLIC;
}

/** Every object in a reply, outermost first. X often moves things, so they are known by shape and not by path. */
export function objectsIn(body: unknown): Json[] {
  const nodes = [body];
  for (const node of nodes)
    for (const child of Object.values(node ?? {})) if (child && typeof child === "object") nodes.push(child);
  return nodes.filter(isObject);
}

export const unknownShape = () => new Error("X answered in a form that WhoSees does not know.");
