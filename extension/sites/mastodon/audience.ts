import type { Audience } from "../../link/protocol";

export const PUBLIC: Audience = { scope: "public" };
export const UNKNOWN: Audience = { scope: "unknown" };

/** Who can read one of the user's own posts. Null for a private mention. */
export function audienceOf(visibility: unknown, mentioned: string[] = []): Audience | null {
  switch (visibility) {
    case "public":
    case "unlisted":
      return PUBLIC;
    case "private":
      return { scope: "followers", allow: mentioned };
    case "direct":
      return null;
    default:
      return UNKNOWN;
  }
}
