import { bluesky } from "./bluesky";
import { facebook } from "./facebook";
import { mastodon } from "./mastodon";
import type { Site } from "./site";
import { x } from "./x";

// Mastodon stands last, because any domain can be a Mastodon server.
const SITES: Site[] = [facebook, bluesky, x, mastodon];

export function siteAt(hostname: string): Site | undefined {
  return SITES.find((site) => site.serves(hostname));
}
