// Tells when a list that comes page by page has been seen from its first row to its last.

import { Recent } from "../recent";
import { count, type Json } from "../values";
import { at, rowsOf } from "./nodes";
import type { Facts } from "./operations";

export class Paging {
  private readonly begun = new Recent<Set<string>>(50);

  /** All the list's ids once its last page is in, and else null. `ids` are those read from this page. */
  add(list: string, page: Json, ids: string[], facts: Facts): string[] | null {
    if (facts.filtered) return null;
    if (!facts.continued) this.begun.set(list, new Set());
    // A row that could not be read leaves a gap.
    if (ids.length < rowsOf(page).length) this.begun.delete(list);
    const seen = this.begun.get(list);
    if (!seen) return null;
    for (const id of ids) seen.add(id);
    const more = at(page, "page_info.has_next_page");
    return more === false || (more !== true && count(page.count) === seen.size) ? [...seen] : null;
  }
}
