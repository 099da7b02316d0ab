// The user's two lists. They are too long for a bookmark, so a job resumed in a new tab reads them again.
import type { Person } from "../../link/protocol";
import { present } from "../values";
import { readPerson } from "./accounts";
import type { Client } from "./client";
import { unknownShape } from "./shapes";

export type List = "following" | "followers";

interface PeoplePage {
  people: Person[];
  next: string | null;
}

export class Roster {
  private readonly pages = new Map<string, PeoplePage>();
  private whole: Map<string, Person> | null = null;

  async page(client: Client, list: List, cursor: string | null): Promise<PeoplePage> {
    const key = `${list} ${cursor}`;
    const known = this.pages.get(key);
    if (known) return known;
    const { items, next } = await client.page(client.me, list, cursor);
    const people = items.map(readPerson).filter(present);
    // Whoever is not reported counts as having left, so an unreadable page must stop the job.
    if (items.length && !people.length) throw unknownShape();
    const tie = list === "followers" ? { follows_me: true } : { followed_by_me: true };
    const page = {
      people: people.filter(({ id }) => id !== client.me).map((one) => ({ ...one, ...tie })),
      next,
    };
    this.pages.set(key, page);
    return page;
  }

  /** In order of id, so that one id is enough to say how far a job has come. */
  async everyone(client: Client): Promise<Map<string, Person>> {
    if (this.whole) return this.whole;
    const found = new Map<string, Person>();
    for (const list of ["following", "followers"] as const) {
      const visited = new Set<string | null>();
      let cursor: string | null = null;
      do {
        if (visited.has(cursor)) throw unknownShape();
        visited.add(cursor);
        const page = await this.page(client, list, cursor);
        for (const person of page.people) found.set(person.id, { ...found.get(person.id), ...person });
        cursor = page.next;
      } while (cursor);
    }
    this.whole = new Map([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
    return this.whole;
  }
}
