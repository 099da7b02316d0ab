// Numbers and dates, in the user's own notation.
import type { FactLabel } from "../../link/protocol";

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

/** Takes a moment, or a day such as "2026-03-01", which is a day where the user is. */
export function dateOf(when: string): string {
  return new Date(when.includes("T") ? when : `${when}T00:00`).toLocaleDateString([], {
    dateStyle: "medium",
  });
}

export function factKey(fact: FactLabel): string {
  return `${fact.attribute} ${fact.value}`;
}
