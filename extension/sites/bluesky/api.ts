import type { Observation, SiteAction } from "../../link/protocol";
import type { SiteApi } from "../site";
import { object } from "../values";
import { circlesStep } from "./circles";
import { Client } from "./client";
import { historyStep } from "./history";
import { postAddress } from "./shapes";

/** A data server allows 3,000 calls in five minutes. This pace leaves more than half to the page. */
const PACE_MS = 250;
const WINDOW_MS = 5 * 60_000;

export const openApi = (me: string): SiteApi => ({
  step: (job, bookmark, send) =>
    (job === "circles" ? circlesStep : historyStep)(
      new Client(me, send),
      object(JSON.parse(bookmark ?? "{}")),
    ),
  act: (action, send) => act(new Client(me, send), action),
  pauseAfter,
});

/** Lists and blocks are public on Bluesky, so writing either would publish the user's circles. */
async function act(client: Client, { kind, target }: SiteAction): Promise<Observation> {
  if (kind !== "delete_post") throw new Error("On Bluesky, WhoSees can only delete posts.");
  const post = postAddress(target);
  if (post?.repo !== client.me) throw new Error("That is not one of this account's posts.");
  await client.deleteRecord(post.collection, post.key);
  return { deleted_posts: [post.uri] };
}

function pauseAfter({ status, headers }: Response): number {
  if (status !== 429) return PACE_MS;
  const asked = Number(headers.get("Retry-After")) * 1000;
  return asked > 0 ? Math.min(asked + PACE_MS, WINDOW_MS) : WINDOW_MS;
}
