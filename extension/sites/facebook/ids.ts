// Facebook's ids. Most of those that are not numbers are base64 of a few numbers.
export function numericId(value: unknown): string | null {
  return typeof value === "string" && /^[1-9]\d{0,24}$/.test(value) ? value : null;
}

/** The pattern's groups in the decoded id, or none. */
export function unpack(id: unknown, pattern: RegExp): (string | undefined)[] {
  try {
    return (typeof id === "string" && pattern.exec(atob(id))?.slice(1)) || [];
  } catch {
    return [];
  }
}

/** The author and the post. A group's posts have "VK" between the two. */
export const storyParts = (id: unknown) => unpack(id, /^S:_I(\d{1,25}):(?:VK:)?(\d{1,25})(?::|$)/);

/** The post and the comment. */
export const commentParts = (id: unknown) => unpack(id, /^comment:(\d{1,25})_(\d{1,25})$/);

/** What an audience selector sets: a post's id, a profile field's, or `NEW_POSTS`. */
export const selectorTarget = (id: unknown) => unpack(id, /^privacy_scope_renderer:\{"id":"?(\d+)/)[0];

/** The same number for every account. */
export const NEW_POSTS = "8787670733";
