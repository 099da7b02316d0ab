// "Read my history": the user's posts, newest first, a page at each step.
import type { Step } from "../site";
import { count, type Json } from "../values";
import { readProfile } from "./accounts";
import type { Client } from "./client";
import { id } from "./shapes";
import { readPosts, unwrap } from "./statuses";

export async function historyStep(client: Client, mark: Json, host: string): Promise<Step> {
  const cursor = id(mark.cursor);
  const profile = cursor ? {} : readProfile(await client.ownAccount(), host);
  const { items, next } = await client.page(client.me, "statuses", cursor);
  // Counted as the profile counts them: with boosts, without private mentions.
  const done = (count(mark.done) ?? 0) + items.filter((status) => status.visibility !== "direct").length;
  const expected = profile.account?.post_count ?? count(mark.total);
  const total = expected === null ? null : Math.max(expected, done);
  const statuses = items.flatMap((status) => unwrap(status));
  return {
    observation: { ...profile, posts: readPosts(statuses, client.me) },
    bookmark: next && JSON.stringify({ cursor: next, done, total }),
    done,
    total: next ? total : done,
  };
}
