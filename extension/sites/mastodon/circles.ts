// "Map my circles". It reads the user's two lists, then asks in batches which of those whom the user follows
// follow each person. That leaves out whom the remaining followers follow, so their lists are read one by one.
// Progress counts the people whose connections have been looked up.
import type { Observation, Person } from "../../link/protocol";
import type { Step } from "../site";
import { type Json, objects } from "../values";
import { readProfile } from "./accounts";
import { type Client, Refused } from "./client";
import { type List, Roster } from "./roster";
import { id } from "./shapes";

const BATCH = 40;
const PAGES_PER_PERSON = 3;
/** The account is suspended or gone. */
const UNAVAILABLE = [403, 404, 410];

type Phase = List | "familiar" | "one-way";
type People = Map<string, Person>;

const bookmark = (phase: Phase, cursor: string | null = null) => JSON.stringify({ phase, cursor });
const needsOwnList = (person: Person) => !person.followed_by_me && person.connections !== "hidden";
const after = (people: Person[], cursor: string | null) => people.filter(({ id }) => id > (cursor ?? ""));

/** Leaves their ties out: those were sent with the lists, and may have ended while the job was stopped. */
function lookedUp({ id, name }: Person, connections: Person["connections"]): Person {
  return { id, name, connections };
}

export class Circles {
  private roster = new Roster();

  constructor(private readonly host: string) {}

  async step(client: Client, mark: Json): Promise<Step> {
    const cursor = id(mark.cursor);
    switch (mark.phase) {
      case "following":
      case "followers":
        return this.list(client, mark.phase, cursor);
      case "familiar":
        return familiar(client, await this.roster.everyone(client), cursor);
      case "one-way":
        return oneWay(client, await this.roster.everyone(client), cursor);
      default: {
        this.roster = new Roster();
        const observation = readProfile(await client.ownAccount(), this.host);
        return { observation, bookmark: bookmark("following"), done: 0, total: null };
      }
    }
  }

  private async list(client: Client, list: List, cursor: string | null): Promise<Step> {
    const { people, next } = await this.roster.page(client, list, cursor);
    const then = list === "following" ? "followers" : "familiar";
    return { observation: { people }, bookmark: bookmark(next ? list : then, next), done: 0, total: null };
  }
}

async function familiar(client: Client, people: People, cursor: string | null): Promise<Step> {
  const everyone = [...people.values()];
  const waiting = after(everyone, cursor);
  const batch = waiting.slice(0, BATCH);
  const asked = batch.filter((person) => person.connections !== "hidden").map((person) => person.id);
  const rows = asked.length ? await client.familiarFollowers(asked) : [];
  const answered = new Set(rows.map((row) => row.id));
  const edges = rows.flatMap((row) => edgesOf(row.id, objects(row.accounts), people));
  const mapped = batch.filter((person) => person.followed_by_me && answered.has(person.id));

  const rest = waiting.slice(BATCH);
  const left = rest.filter((person) => !needsOwnList(person)).length + everyone.filter(needsOwnList).length;
  const then = left ? bookmark("one-way") : null;
  return {
    observation: { people: mapped.map((person) => lookedUp(person, "mapped")), edges },
    bookmark: rest.length ? bookmark("familiar", batch.at(-1)?.id) : then,
    done: people.size - left,
    total: people.size,
  };
}

async function oneWay(client: Client, people: People, cursor: string | null): Promise<Step> {
  const [person, ...rest] = after([...people.values()].filter(needsOwnList), cursor);
  return {
    observation: person ? await readFollows(client, person, people) : {},
    bookmark: person && rest.length ? bookmark("one-way", person.id) : null,
    done: people.size - rest.length,
    total: people.size,
  };
}

async function readFollows(client: Client, person: Person, people: People): Promise<Observation> {
  const follows: Json[] = [];
  let cursor: string | null = null;
  try {
    for (let pages = 0; pages < PAGES_PER_PERSON; pages++) {
      const { items, next } = await client.page(person.id, "following", cursor);
      follows.push(...items);
      cursor = next;
      if (!cursor) break;
    }
  } catch (error) {
    if (!(error instanceof Refused && UNAVAILABLE.includes(error.status))) throw error;
  }
  // They follow the user at least, so an empty list is a hidden one. A list cut short is not a mapped one.
  const read = cursor ? null : "mapped";
  return {
    people: [lookedUp(person, follows.length ? read : "hidden")],
    edges: edgesOf(person.id, follows, people),
  };
}

function edgesOf(someone: unknown, accounts: Json[], people: People): [string, string][] {
  const one = id(someone);
  if (!one || !people.has(one)) return [];
  return accounts.flatMap((account): [string, string][] => {
    const other = id(account.id);
    return other && other !== one && people.has(other) ? [[one, other]] : [];
  });
}
