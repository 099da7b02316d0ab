// A profile's tabs ("collections"). Friends, followers, likes and photos all come as the same kind of row.

import { Recent } from "../recent";
import { type Json, label, object, objects, present, url } from "../values";
import { type Friends, isFriend } from "./friends";
import { numericId, unpack } from "./ids";
import { tabIn } from "./links";
import { at, first, isConnection, type Nodes, rowsOf, textOf, within } from "./nodes";
import type { Facts } from "./operations";
import { Paging } from "./paging";
import type { Seen } from "./seen";

const FRIENDS_SECTION = "2356318349";
// Older ids spell out the tab.
const NUMBERED: Record<string, string> = {
  2: "friends_all",
  3: "friends_mutual",
  32: "followers",
  33: "following",
};

interface Tab {
  owner: string;
  key: string;
}

export class Tabs {
  private readonly known = new Recent<Tab>(500);
  private readonly paging = new Paging();

  constructor(
    private readonly me: string,
    private readonly friends: Friends,
  ) {}

  /** A tab's id is opaque, so only the section that lists it says whose it is. */
  learn(nodes: Nodes): boolean {
    const sections = nodes.all.filter((node) => node.all_collections || node.nav_collections);
    for (const section of sections) {
      const [owner] = unpack(section.id, /^app_section:(\d{1,25}):/);
      for (const { id } of [...rowsOf(section.all_collections), ...rowsOf(section.nav_collections)]) {
        const copies = nodes.copiesOf(id);
        const key =
          label(first(copies, "tab_key")) || this.known.get(`${id}`)?.key || tabIn(first(copies, "url"));
        if (owner && key) this.known.set(`${id}`, { owner, key });
      }
    }
    return sections.length > 0;
  }

  /** A tab may have no rows of this kind at all, as About has none. */
  readTab(nodes: Nodes, facts: Facts, seen: Seen): boolean {
    const hasSections = this.learn(nodes);
    return nodes.under("pageItems").length ? this.readRows(nodes, facts, seen) : hasSections;
  }

  readRows(nodes: Nodes, facts: Facts, seen: Seen): boolean {
    const holders = nodes.all.filter((node) => isConnection(node.pageItems));
    const outcomes = holders.map((holder) => {
      const id = label(holder.id) || (facts.subject ?? "");
      const page = object(holder.pageItems);
      const rows = rowsOf(page);
      const tab = this.known.get(id) ?? numberedTab(id) ?? numberedTab(rows[0]?.id);
      if (tab && !/^(friends|likes)/.test(tab.key)) return true;
      const items = rows.map(itemOf).filter(present);
      if (!tab) for (const item of items.filter((item) => item.isFriend)) this.friends.add(item, seen);
      else if (tab.key.startsWith("friends")) this.readFriends(tab, page, items, facts, seen);
      else if (tab.owner === this.me) seen.likes.push(...items.map(({ isFriend: _, ...like }) => like));
      // Rows of people whose tab cannot be told would be lost without a word.
      if (!tab && /Friends/.test(facts.operation ?? ""))
        return items.some((item) => item.isFriend !== null) || !rows.length;
      return !tab || !rows.length || items.length > 0;
    });
    return outcomes.includes(true);
  }

  private readFriends({ owner, key }: Tab, page: Json, items: Item[], facts: Facts, seen: Seen): void {
    const isMutual = key === "friends_mutual";
    const allAreFriends = isMutual || (owner === this.me && !key.includes("suggest"));
    const friends = items.filter((item) => item.isFriend ?? (allAreFriends || this.friends.has(item.id)));
    for (const friend of friends) this.friends.add(friend, seen);
    if (owner === this.me || key.includes("suggest")) return;
    const isWhole = isMutual && this.paging.add(owner, page, idsOf(items), facts) !== null;
    this.friends.connect(owner, idsOf(friends), isWhole, seen);
  }
}

type Item = NonNullable<ReturnType<typeof itemOf>>;

const idsOf = (items: Item[]) => items.map((item) => item.id);

function itemOf(row: Json) {
  const id = numericId(at(row, "node.id")) ?? unpack(row.id, /^app_item:.*::(\d{1,25})$/)[0];
  const name = textOf(row.title);
  if (!id || !name) return null;
  const copies = objects(within(row)).filter((node) => node.id === id);
  return { id, name, url: url(row.url ?? at(row, "node.url")), isFriend: isFriend(copies) };
}

function numberedTab(id: unknown): Tab | undefined {
  const [owner, section, number] = unpack(id, /^app_(?:collection|item):(\d{1,25}):(\d+):(\d+)/);
  const key = section === FRIENDS_SECTION ? NUMBERED[number ?? ""] : undefined;
  return owner && key ? { owner, key } : undefined;
}
