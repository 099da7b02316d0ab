import { mastodon } from "./mastodon";
import type { Site } from "./site";

// Mastodon stands last, because any domain can be a Mastodon server.
const SITES: Site[] = [mastodon];

export function siteAt(hostname: string): Site | undefined {
  return SITES.find((site) => site.serves(hostname));
}
