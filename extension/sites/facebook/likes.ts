// The user's own page of liked Pages.
import { label, present, url } from "../values";
import { numericId } from "./ids";
import { isConnection, type Nodes, rowsOf } from "./nodes";
import type { Seen } from "./seen";

export function readLikedPages(nodes: Nodes, seen: Seen): boolean {
  const lists = nodes.under("sorted_liked_and_followed_pages").filter(isConnection);
  const rows = lists.flatMap(rowsOf);
  const likes = rows.map((row) => {
    const [id, name] = [numericId(row.id), label(row.name)];
    return id && name ? { id, name, category: label(row.category_name) || null, url: url(row.url) } : null;
  });
  seen.likes.push(...likes.filter(present));
  return rows.length ? likes.some(present) : lists.length > 0;
}
