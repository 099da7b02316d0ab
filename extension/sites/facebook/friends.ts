// The user's friends, and who among them knows whom. No picture is kept: loading one would tell Facebook.
import type { Person } from "../../link/protocol";
import { Recent } from "../recent";
import { type Json, label, object, present, url } from "../values";
import { numericId } from "./ids";
import { mutualUrl, profileIn, profileUrl, userName } from "./links";
import { at, entitiesIn, every, first, isConnection, type Nodes, rowsOf, textOf } from "./nodes";
import { kindOf } from "./profile";
import type { Seen } from "./seen";

const MOST_FRIENDS = 5000;
const GENDERS = new Map<unknown, string>([
  ["FEMALE", "female"],
  ["MALE", "male"],
]);

/** Null where none of a person's copies says. */
export function isFriend(copies: Json[]): boolean | null {
  const status = first(copies, "friendship_status") ?? first(copies, "is_viewer_friend");
  return present(status) ? status === "ARE_FRIENDS" || status === true : null;
}

/** The line under a name is translated, and can name a town instead. It counts if it holds one small number. */
function mutualCount(user: Json): number | undefined {
  const [number, another] = textOf(user.social_context).match(/\d+(?:[.,\s]\d{3})*/g) ?? [];
  const mutual = Number(number?.replace(/\D/g, ""));
  return !another && mutual <= MOST_FRIENDS ? mutual : undefined;
}

export class Friends {
  private readonly known = new Map<string, Person>();
  /** Mutual friends of someone who is not yet known to be a friend: their header can come after their rows. */
  private readonly waiting = new Recent<{ ids: string[]; isWhole: boolean }>(20);

  constructor(private readonly me: string) {}

  /** Someone who is missing from the list stays a friend, since Facebook leaves people out. */
  readList(nodes: Nodes, seen: Seen): boolean {
    const lists = nodes.under("all_friends").filter(isConnection);
    const rows = lists.flatMap(rowsOf);
    for (const row of rows) if (isFriend([row]) !== false) this.add(row, seen);
    return rows.length ? rows.some((row) => numericId(row.id) && label(row.name)) : lists.length > 0;
  }

  readHeader(user: Json, seen: Seen): void {
    if (!isFriend([user])) return;
    const fields: Record<string, string[]> = {};
    for (const item of rowsOf(at(user, "header_top_row.profile_user.profile_intro_card.context_items"))) {
      const [kind, value] = [kindOf(item.profile_field_type), textOf(item.short_title)];
      if (kind && value && /^(work|education|home|hometown)$/.test(kind))
        fields[kind] = [...(fields[kind] ?? []), value];
    }
    const gender = GENDERS.get(user.gender);
    if (gender) fields.gender = [gender];
    this.add(user, seen, Object.keys(fields).length ? { fields } : {});
  }

  /** A friend's card names a few mutual friends. */
  readHovercard(user: Json, nodes: Nodes, seen: Seen): void {
    const id = numericId(user.id);
    if (!id || !(isFriend(nodes.copiesOf(id)) ?? this.known.has(id))) return;
    this.add(user, seen);
    const named = entitiesIn(every(rowsOf(user.timeline_context_items), "title"));
    const people = named
      .filter((entity) => entity.__typename === "User")
      .map((entity) => numericId(entity.id));
    this.connect(id, people.filter(present), false, seen);
  }

  readUnfriending(data: Json, seen: Seen): boolean {
    const person = object(at(data, "friend_remove.unfriended_person"));
    const id = numericId(person.id);
    if (!id) return false;
    const name = label(person.name) || (this.known.get(id)?.name ?? "");
    this.known.delete(id);
    seen.people.push({ id, name, follows_me: false, followed_by_me: false });
    return true;
  }

  add(user: Json, seen: Seen, details: Partial<Person> = {}): void {
    const [id, name] = [numericId(user.id), label(user.name)];
    if (!id || !name || id === this.me) return;
    const person: Person = {
      id,
      name,
      handle: userName(user.url),
      url: url(user.url) ?? profileUrl(id),
      mutual_url: mutualUrl(id),
      mutual_count: mutualCount(user),
      follows_me: true,
      followed_by_me: true,
    };
    this.known.set(id, person);
    seen.people.push({ ...person, ...details });
    const early = this.waiting.get(id);
    if (early && this.waiting.delete(id)) this.connect(id, early.ids, early.isWhole, seen);
  }

  /** `isWhole` says that every mutual friend of `owner` has now been seen. */
  connect(owner: string, ids: string[], isWhole: boolean, seen: Seen): void {
    const friend = this.known.get(owner);
    if (!friend) {
      this.waiting.set(owner, { ids: [...(this.waiting.get(owner)?.ids ?? []), ...ids], isWhole });
      return;
    }
    for (const id of ids) if (id !== this.me && id !== owner) seen.edges.push([owner, id]);
    if (isWhole) seen.people.push({ ...friend, connections: "mapped" });
  }

  has(id: string): boolean {
    return this.known.has(id);
  }

  /** The id of whoever a link to a profile leads to. */
  idIn(href: string | null): string | null {
    const profile = profileIn(href);
    if (!profile || numericId(profile)) return profile;
    return [...this.known.values()].find((friend) => friend.handle === profile)?.id ?? null;
  }
}
