// "Map my circles". It reads the user's two lists, then goes through them again, a few people at a step, to
// ask whom each one knows. Every row says how it is tied to the user, so a bookmark is all the state there is.
import type { Observation, Person } from "../../link/protocol";
import type { Step } from "../site";
import { count, type Json, label } from "../values";
import { type Client, Refused } from "./client";
import { edgesOf, profilesIn, readOwnProfile, readPeople } from "./profiles";

const BATCH = 10;
const FOLLOWS_PAGES = 3;
const KNOWN_PAGES = 20;
/** What the server says of an account that is deactivated or gone. */
const UNAVAILABLE = 400;

const FOLLOWS = { method: "app.bsky.graph.getFollows", rows: "follows", ties: { followed_by_me: true } };
const FOLLOWERS = { method: "app.bsky.graph.getFollowers", rows: "followers", ties: { follows_me: true } };
/** Those of someone's followers whom the user follows. */
const KNOWN = { method: "app.bsky.graph.getKnownFollowers", rows: "followers" };

const PHASES = [
  { list: FOLLOWS, mapping: false },
  { list: FOLLOWERS, mapping: false },
  { list: FOLLOWS, mapping: true },
  { list: FOLLOWERS, mapping: true },
];

export async function circlesStep(client: Client, mark: Json): Promise<Step> {
  const phase = count(mark.phase) ?? -1;
  const current = PHASES[phase];
  if (!current) {
    const observation = readOwnProfile(await client.ownProfile());
    return { observation, bookmark: JSON.stringify({ phase: 0 }), done: 0, total: null };
  }
  const { list, mapping } = current;
  const cursor = label(mark.cursor) || null;
  const { body, next } = await client.page(
    list.method,
    [["actor", client.me]],
    cursor,
    mapping ? BATCH : 100,
  );
  const people = readPeople(profilesIn(body[list.rows]), list.ties);
  // Those on both lists were met on the first.
  const fresh = list === FOLLOWS ? people : people.filter((person) => !person.followed_by_me);
  const observation = mapping ? await mapEach(client, fresh) : { people };

  const done = (count(mark.done) ?? 0) + (mapping ? fresh.length : 0);
  const total = Math.max((count(mark.total) ?? 0) + (mapping ? 0 : fresh.length), done);
  const then = next ? phase : phase + 1;
  const bookmark = PHASES[then] ? JSON.stringify({ phase: then, cursor: next, done, total }) : null;
  return { observation, bookmark, done, total: mapping ? total : null };
}

async function mapEach(client: Client, people: Person[]): Promise<Observation> {
  const seen: Required<Pick<Observation, "people" | "edges">> = { people: [], edges: [] };
  for (const person of people) {
    try {
      const lists = [await readList(client, KNOWN, person, KNOWN_PAGES)];
      // Whom they follow shows in no list of known followers unless the user follows them.
      if (!person.followed_by_me) lists.push(await readList(client, FOLLOWS, person, FOLLOWS_PAGES));
      seen.edges.push(...lists.flatMap(({ rows }) => edgesOf(person, rows)));
      seen.people.push({ ...person, connections: lists.every(({ whole }) => whole) ? "mapped" : null });
    } catch (error) {
      if (!(error instanceof Refused && error.status === UNAVAILABLE)) throw error;
      seen.people.push({ ...person, connections: "hidden" });
    }
  }
  return seen;
}

async function readList(client: Client, list: typeof KNOWN, person: Person, pages: number) {
  const rows: Json[] = [];
  let cursor: string | null = null;
  for (let page = 0; page < pages; page++) {
    const { body, next } = await client.page(list.method, [["actor", person.id]], cursor);
    rows.push(...profilesIn(body[list.rows]));
    cursor = next;
    if (!cursor) break;
  }
  return { rows, whole: !cursor };
}
