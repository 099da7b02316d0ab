// What Facebook's addresses point to.
import { url } from "../values";
import { numericId } from "./ids";

const HOME = "https://www.facebook.com";

function onFacebook(href: unknown): URL | null {
  const address = typeof href === "string" ? URL.parse(href, HOME) : null;
  return address && /(^|\.)facebook\.com$/.test(address.hostname) ? address : null;
}

export const profileUrl = (id: string) => `${HOME}/profile.php?id=${id}`;
export const mutualUrl = (id: string) => `${profileUrl(id)}&sk=friends_mutual`;
export const isGroup = (href: unknown) => /^\/groups\/[^/]+\/?$/.test(onFacebook(href)?.pathname ?? "");

/** The id in a link to a profile, or else the user name in lower case. */
export function profileIn(href: unknown): string | null {
  const address = onFacebook(href);
  if (!address) return null;
  if (address.pathname === "/profile.php") return numericId(address.searchParams.get("id"));
  const path = /^\/(?:groups\/[^/]+\/user\/|people\/[^/]+\/)?([\w.]{1,100})\/?$/.exec(address.pathname);
  return path?.[1]?.toLowerCase() ?? null;
}

export function userName(href: unknown): string | null {
  const name = profileIn(href);
  return numericId(name) ? null : name;
}

/** The number or "pfbid" token of the post, photo or video that a link opens. */
export function postIn(href: unknown): string | null {
  const address = onFacebook(href);
  if (!address) return null;
  const inQuery = ["story_fbid", "multi_permalinks", "fbid", "v"].map((key) => address.searchParams.get(key));
  return (
    inQuery.find(Boolean) ?? /\/(?:posts|permalink|videos|reel)\/(\w+)/.exec(address.pathname)?.[1] ?? null
  );
}

/** The comment that a link opens. A reply's link also names the comment above it. */
export function commentIn(href: unknown): string | null {
  const query = onFacebook(href)?.searchParams;
  return numericId(query?.get("reply_comment_id") ?? query?.get("comment_id"));
}

/** The key of the profile tab that a link opens, such as "friends_mutual". */
export function tabIn(href: unknown): string | undefined {
  const address = onFacebook(href);
  return address?.searchParams.get("sk") ?? address?.pathname.split("/").findLast(Boolean);
}

/** Where a link out of Facebook leads, without its redirect. */
export function outward(href: unknown): string | null {
  const address = onFacebook(href);
  return url(address ? address.pathname === "/l.php" && address.searchParams.get("u") : href);
}
