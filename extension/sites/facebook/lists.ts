// The user's friend lists. No capture of a list's members is public, so they are found by shape.
import { type Json, label, object, present } from "../values";
import type { Friends } from "./friends";
import { numericId } from "./ids";
import { isConnection, type Nodes, rowsOf } from "./nodes";
import type { Facts } from "./operations";
import { Paging } from "./paging";
import type { Seen } from "./seen";

const MEMBERS = /^((friend_)?list_|all_)?members$/;

export class Lists {
  readonly names = new Map<string, string>();
  private readonly members = new Map<string, string[]>();
  private readonly paging = new Paging();

  constructor(private readonly friends: Friends) {}

  read(nodes: Nodes, facts: Facts, seen: Seen): boolean {
    const indexes = nodes.under("friend_lists").filter(isConnection);
    const others = nodes.all.filter(
      (node) => node.__typename === "FriendList" || node.list_type || membersOf(node),
    );
    const lists = [...new Set([...indexes.flatMap(rowsOf), ...others])];
    const read = lists.filter((list) => this.readList(list, facts, seen));
    return lists.length ? read.length > 0 : indexes.length > 0;
  }

  /** The reply may not repeat the list, so the change that the user asked for is applied to what was seen. */
  readChange(nodes: Nodes, facts: Facts, seen: Seen): boolean {
    if (!Object.values(object(nodes.all[0])).some(Boolean)) return false;
    const id = facts.subject ?? "";
    const before = this.members.get(id);
    const ids = (list = "") => list.split(",").map(numericId).filter(present);
    if (before) {
      const removed = new Set(ids(facts.removed));
      const after = [...new Set([...before, ...ids(facts.added)])].filter((member) => !removed.has(member));
      this.members.set(id, after);
      seen.lists.push({ id, members: after });
    }
    this.read(nodes, facts, seen);
    return true;
  }

  private readList(list: Json, facts: Facts, seen: Seen): boolean {
    const id = numericId(list.id ?? facts.subject);
    if (!id) return false;
    const name = label(list.name) || null;
    if (name) this.names.set(id, name);
    const page = membersOf(list);
    const rows = rowsOf(page);
    for (const row of rows) this.friends.add(row, seen);
    const ids = rows.map((row) => numericId(row.id)).filter(present);
    const members = page ? this.paging.add(id, page, ids, facts) : null;
    if (members) this.members.set(id, members);
    seen.lists.push({ id, name, members });
    return true;
  }
}

function membersOf(list: Json): Json | undefined {
  return Object.keys(list)
    .filter((key) => MEMBERS.test(key))
    .map((key) => list[key])
    .find(isConnection);
}
