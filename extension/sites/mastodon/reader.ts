// Turns the replies to the page's own calls into observations.
import type { Like, Observation } from "../../link/protocol";
import { Recent } from "../recent";
import type { Reply } from "../site";
import { flag, type Json, label, object, objects, present, url } from "../values";
import { readProfile } from "./accounts";
import { Acquaintances } from "./acquaintances";
import { type Route, routeOf } from "./routes";
import { id, listIn, unknownShape } from "./shapes";
import { readPosts, unwrap } from "./statuses";

const MAX_TAG = 250;
const REMEMBERED = 2_000;

export class Reader {
  private readonly people: Acquaintances;
  private readonly own = new Recent<true>(REMEMBERED);

  constructor(
    private readonly me: string,
    private readonly server: URL,
  ) {
    this.people = new Acquaintances(me);
  }

  read(reply: Reply): Observation {
    const route = routeOf(reply, this.server.origin);
    if (!route) return {};
    return { ...this.readBody(route, JSON.parse(reply.body)), ...this.people.take() };
  }

  private readBody({ kind, subject }: Route, body: unknown): Observation {
    const parts = object(body);
    switch (kind) {
      case "statuses":
        return this.statuses(listIn(body));
      case "status":
        // A scheduled post is not out yet.
        return parts.scheduled_at ? {} : this.statuses([parts]);
      case "deletion":
        return { deleted_posts: [id(subject)].filter(present) };
      case "streamed":
        return this.streamed(parts.event, String(parts.payload));
      case "thread":
        return this.statuses([...listIn(parts.ancestors), ...listIn(parts.descendants)]);
      case "notifications":
        return this.statuses(objects(listIn(body).map((notification) => notification.status)));
      case "results":
        return { ...this.accounts(objects(parts.accounts)), ...this.statuses(listIn(parts.statuses)) };
      case "account":
        return this.accounts([parts]);
      case "accounts":
        return this.accounts(listIn(body));
      case "followers":
      case "following":
        return this.list(kind, subject, listIn(body));
      case "relationships":
        return this.relationships(listIn(body));
      case "relationship":
      case "parting":
        return this.relationships([parts], kind === "parting");
      case "familiar":
        return this.familiar(listIn(body));
      case "tags":
        return { likes: listIn(body).map(readTag).filter(present) };
      case "tag":
        return { likes: [readTag(parts)].filter(present) };
    }
  }

  private streamed(event: unknown, payload: string): Observation {
    // Someone else's post is also "deleted" when it only leaves the timeline.
    if (event === "delete") return this.own.has(payload) ? { deleted_posts: [payload] } : {};
    const sent = object(JSON.parse(payload));
    return this.statuses(event === "notification" ? objects([sent.status]) : [sent]);
  }

  private statuses(wrapped: Json[]): Observation {
    expectSome(wrapped, (status) => id(status.id) && status.visibility && object(status.account).id);
    const statuses = wrapped.flatMap((status) => unwrap(status));
    const authors = statuses.map((status) => object(status.account)).filter((author) => author.acct);
    const posts = readPosts(statuses, this.me);
    for (const post of posts) if (post.id && post.kind !== "incidental") this.own.set(post.id, true);
    return { ...this.accounts(authors), posts };
  }

  private accounts(accounts: Json[]): Observation {
    expectSome(accounts, (account) => account.id && account.acct);
    for (const account of accounts) this.people.see(account);
    const own = accounts.find((account) => account.id === this.me);
    return own ? readProfile(own, this.server.host) : {};
  }

  private list(kind: "followers" | "following", owner: string, accounts: Json[]): Observation {
    const ties = kind === "followers" ? { follows_me: true } : { followed_by_me: true };
    for (const account of accounts) {
      if (owner === this.me) this.people.relate(account.id, ties);
      else this.people.connect(owner, account.id);
    }
    return this.accounts(accounts);
  }

  private relationships(rows: Json[], wasTied = false): Observation {
    expectSome(rows, (row) => present(flag(row.following)));
    for (const row of rows) {
      const ties = { follows_me: flag(row.followed_by), followed_by_me: flag(row.following) };
      this.people.relate(row.id, ties, wasTied);
    }
    return {};
  }

  /** For each account, those of its followers whom the user follows. */
  private familiar(rows: Json[]): Observation {
    expectSome(rows, (row) => Array.isArray(row.accounts));
    for (const row of rows) {
      for (const account of objects(row.accounts)) {
        this.people.see(account);
        this.people.relate(account.id, { followed_by_me: true });
        this.people.connect(account.id, row.id);
      }
    }
    return {};
  }
}

/** One odd object is skipped. When all are odd, the site has changed. */
function expectSome(items: Json[], fits: (item: Json) => unknown): void {
  if (items.length && !items.some(fits)) throw unknownShape();
}

function readTag(tag: Json): Like | null {
  const name = label(tag.name);
  if (!name || name.length > MAX_TAG) return null;
  return {
    id: `#${name.toLowerCase()}`,
    name: `#${name}`,
    category: "hashtag",
    url: url(tag.url),
    // Mastodon shows nobody else which hashtags someone follows.
    audience: { scope: "only_me" },
  };
}
