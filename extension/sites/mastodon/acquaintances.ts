// Accounts, their relationship to the user and their edges come in separate replies, in any order.
// They wait here, in the tab, and only those who turn out to be the user's people go further.
import type { Observation, Person } from "../../link/protocol";
import { Recent } from "../recent";
import { type Json, present } from "../values";
import { readPerson } from "./accounts";
import { id } from "./shapes";

export type Ties = Pick<Person, "follows_me" | "followed_by_me">;

const REMEMBERED = 2_000;

const tied = (ties?: Ties) => Boolean(ties?.follows_me || ties?.followed_by_me);

export class Acquaintances {
  private readonly accounts = new Recent<Json>(REMEMBERED);
  private readonly ties = new Recent<Ties>(REMEMBERED);
  private readonly edges = new Recent<[string, string]>(REMEMBERED);
  /** Ties not yet reported, for want of the account. */
  private readonly news = new Recent<Ties>(REMEMBERED);

  constructor(private readonly me: string) {}

  see(account: Json): void {
    const who = id(account.id);
    if (who && who !== this.me && account.acct) this.accounts.set(who, account);
  }

  /** `wasTied` is for a reply that itself shows there was a tie, such as that of an unfollow. */
  relate(someone: unknown, ties: Ties, wasTied = false): void {
    const who = id(someone);
    if (!who || who === this.me) return;
    const before = this.ties.get(who);
    if (!wasTied && !tied(ties) && !tied(before)) return;
    this.ties.set(who, { ...before, ...ties });
    this.news.set(who, { ...this.news.get(who), ...ties });
  }

  connect(one: unknown, other: unknown): void {
    const [a, b] = [id(one), id(other)];
    if (a && b && a !== b) this.edges.set(`${a} ${b}`, [a, b]);
  }

  /** What has become known since the last call. */
  take(): Observation {
    const people = [...this.news].map(([who, ties]) => {
      const account = this.accounts.get(who);
      const person = account && readPerson(account);
      if (!person) return null;
      this.news.delete(who);
      return { ...person, ...ties };
    });
    const edges = [...this.edges].filter(([, pair]) => pair.every((who) => tied(this.ties.get(who))));
    for (const [key] of edges) this.edges.delete(key);
    return { people: people.filter(present), edges: edges.map(([, pair]) => pair) };
  }
}
