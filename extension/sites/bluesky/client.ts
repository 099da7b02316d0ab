// The only place that uses the token. It goes to the account's own data server and nowhere else.
import type { Send } from "../site";
import { type Json, label, object } from "../values";
import { isProfile } from "./profiles";
import { unknownShape } from "./shapes";
import { signedIn } from "./storage";

const EXPIRED = "Your Bluesky sign-in has run out. Reload the Bluesky page, then try again.";
const TOKEN_ERRORS = ["ExpiredToken", "InvalidToken"];

export class Refused extends Error {
  constructor(readonly status: number) {
    super("Bluesky did not answer as usual. Please try again later.");
  }
}

export interface Page {
  body: Json;
  /** Null on the last page. Earlier ones can be empty, since Bluesky filters a page after cutting it. */
  next: string | null;
}

export class Client {
  constructor(
    readonly me: string,
    private readonly send: Send,
  ) {}

  async ownProfile(): Promise<Json> {
    const profile = await this.request(
      `app.bsky.actor.getProfile?${new URLSearchParams({ actor: this.me })}`,
    );
    if (profile.did !== this.me || !isProfile(profile)) throw unknownShape();
    return profile;
  }

  async page(method: string, query: string[][], cursor: string | null, limit = 100): Promise<Page> {
    const paging = [["limit", String(limit)], ...(cursor ? [["cursor", cursor]] : [])];
    const body = await this.request(`${method}?${new URLSearchParams([...query, ...paging])}`);
    const next = label(body.cursor) || null;
    // Stopping at a cursor that we cannot use would pass a part of the list off as the whole.
    if (next !== (body.cursor || null) || (next && next === cursor)) throw unknownShape();
    return { body, next };
  }

  async deleteRecord(collection: string, rkey: string): Promise<void> {
    await this.request("com.atproto.repo.deleteRecord", { repo: this.me, collection, rkey });
  }

  private async request(path: string, body?: Json): Promise<Json> {
    // Read for each call, because the page renews the token. Renewing it ourselves would sign the page out.
    const account = signedIn();
    if (account?.did !== this.me) throw new Error("That tab is signed in to another account now.");
    if (!account.server)
      throw new Error("This account's server has no secure address, so WhoSees will not call it.");
    if (!account.token) throw new Error(EXPIRED);
    const response = await this.send(`${account.server}/xrpc/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${account.token}`,
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      redirect: "error",
      cache: "no-store",
    });
    const answer = object(await response.json().catch(() => null));
    if (response.ok) return answer;
    if (response.status === 401 || TOKEN_ERRORS.includes(label(answer.error))) throw new Error(EXPIRED);
    throw new Refused(response.status);
  }
}
