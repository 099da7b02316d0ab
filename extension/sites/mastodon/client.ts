// The only place that holds the token. It builds every address itself, on the page's own origin.
import type { Send } from "../site";
import { type Json, object } from "../values";
import { id, listIn, unknownShape } from "./shapes";

export class Refused extends Error {
  constructor(readonly status: number) {
    super(
      status === 401
        ? "Mastodon has signed you out. Reload the page, then try again."
        : "Mastodon did not answer as usual. Please try again later.",
    );
  }
}

export interface Page {
  items: Json[];
  /** The cursor of the next page. Null on the last. */
  next: string | null;
}

export class Client {
  constructor(
    private readonly origin: string,
    private readonly token: string,
    readonly me: string,
    private readonly send: Send,
  ) {}

  async ownAccount(): Promise<Json> {
    const account = await this.call("GET", "accounts/verify_credentials");
    if (account.id !== this.me) throw new Refused(401);
    return account;
  }

  async familiarFollowers(ids: string[]): Promise<Json[]> {
    const query = ids.map((one) => ["id[]", one]);
    return listIn(await (await this.get("accounts/familiar_followers", query)).json());
  }

  async page(
    owner: string,
    list: "followers" | "following" | "statuses",
    cursor: string | null,
  ): Promise<Page> {
    const query = [["limit", list === "statuses" ? "40" : "80"], ...(cursor ? [["max_id", cursor]] : [])];
    const response = await this.get(`accounts/${owner}/${list}`, query);
    const items = listIn(await response.json());
    const next = nextCursor(response.headers.get("Link"));
    if (next && next === cursor) throw unknownShape();
    return { items, next: items.length ? next : null };
  }

  async call(method: string, path: string, body?: Json): Promise<Json> {
    return object(await (await this.request(method, path, body)).json());
  }

  private get(path: string, query: string[][]): Promise<Response> {
    return this.request("GET", `${path}?${new URLSearchParams(query)}`);
  }

  private async request(method: string, path: string, body?: Json): Promise<Response> {
    const response = await this.send(`${this.origin}/api/v1/${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.token}`, ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      redirect: "error",
      // A cached reply would carry old rate-limit headers.
      cache: "no-store",
    });
    if (!response.ok) throw new Refused(response.status);
    return response;
  }
}

/** Takes only the cursor from a Link header, never the address. */
function nextCursor(header: string | null): string | null {
  const link = header?.split(",").find((part) => /;\s*rel="?next\b/.test(part));
  if (!link) return null;
  const cursor = id(/[?&]max_id=([^&>]*)/.exec(link)?.[1]);
  // Stopping here would pass a part of the list off as the whole.
  if (!cursor) throw unknownShape();
  return cursor;
}
