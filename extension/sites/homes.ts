/** The sites that have one address, and so can be switched on by name. */
export const HOMES = {
  Bluesky: "https://bsky.app",
  Facebook: "https://www.facebook.com",
  X: "https://x.com",
};
