// Accounts, their relationship to the user and their edges come in separate replies, in any order.
// They wait here, in the tab, and only those who turn out to be the user's people go further.
import type { Observation, Person } from "../../link/protocol";
import { type Json, present } from "../values";
import { readPerson } from "./accounts";
import { id } from "./shapes";

export type Ties = Pick<Person, "follows_me" | "followed_by_me">;

const REMEMBERED = 2_000;

/** Forgets the oldest entry once full, so that endless scrolling takes no more memory. */
function remember<T>(memory: Map<string, T>, key: string, value: T): void {
  memory.delete(key);
  memory.set(key, value);
  if (memory.size > REMEMBERED) memory.delete(memory.keys().next().value as string);
}

const tied = (ties?: Ties) => Boolean(ties?.follows_me || ties?.followed_by_me);

export class Acquaintances {
  private readonly accounts = new Map<string, Json>();
  private readonly ties = new Map<string, Ties>();
  private readonly edges = new Map<string, [string, string]>();
  /** Ties not yet reported, for want of the account. */
  private readonly news = new Map<string, Ties>();

  constructor(private readonly me: string) {}

  see(account: Json): void {
    const who = id(account.id);
    if (who && who !== this.me && account.acct) remember(this.accounts, who, account);
  }

  /** `wasTied` is for a reply that itself shows there was a tie, such as that of an unfollow. */
  relate(someone: unknown, ties: Ties, wasTied = false): void {
    const who = id(someone);
    if (!who || who === this.me) return;
    const before = this.ties.get(who);
    if (!wasTied && !tied(ties) && !tied(before)) return;
    remember(this.ties, who, { ...before, ...ties });
    remember(this.news, who, { ...this.news.get(who), ...ties });
  }

  connect(one: unknown, other: unknown): void {
    const [a, b] = [id(one), id(other)];
    if (a && b && a !== b) remember(this.edges, `${a} ${b}`, [a, b]);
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
