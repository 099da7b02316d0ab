// Changes that the user has confirmed. Each reports what the site answered, not what was asked for.
import type { Observation, SiteAction } from "../../link/protocol";
import { flag, type Json } from "../values";
import { readPerson, readProfile } from "./accounts";
import { type Client, Refused } from "./client";
import { id, unknownShape } from "./shapes";

export async function act(client: Client, action: SiteAction, host: string): Promise<Observation> {
  const update = async (change: Json) =>
    readProfile(await client.call("PATCH", "accounts/update_credentials", change), host);
  switch (action.kind) {
    case "lock_account":
      return update({ locked: true });
    case "post_to_followers_by_default":
      return update({ source: { privacy: "private" } });
    case "remove_follower":
      return removeFollower(client, targetOf(action));
    case "delete_post":
      return deletePost(client, targetOf(action));
  }
}

function targetOf(action: SiteAction): string {
  const target = id(action.target);
  if (!target) throw new Error("WhoSees cannot find this on Mastodon, so nothing was changed.");
  return target;
}

async function removeFollower(client: Client, who: string): Promise<Observation> {
  const person = readPerson(await client.call("GET", `accounts/${who}`));
  if (!person) throw unknownShape();
  const tie = await client.call("POST", `accounts/${who}/remove_from_followers`);
  return { people: [{ ...person, follows_me: flag(tie.followed_by), followed_by_me: flag(tie.following) }] };
}

async function deletePost(client: Client, post: string): Promise<Observation> {
  try {
    await client.call("DELETE", `statuses/${post}`);
  } catch (error) {
    const alreadyGone = error instanceof Refused && error.status === 404;
    if (!alreadyGone) throw error;
  }
  return { deleted_posts: [post] };
}
