// The envelope in which X sends every list, of posts or of people.
import { type Json, label, object, objects, present } from "../values";
import { objectsIn, unknownShape } from "./shapes";
import { asUser, type User } from "./users";

/** Stand for what is deleted, suspended or withheld. */
const GAPS = ["UserUnavailable", "TweetUnavailable", "TweetTombstone", "TimelineTombstone"];

export const hasGap = (nodes: Json[]): boolean => nodes.some((node) => GAPS.includes(label(node.__typename)));

export class Timeline {
  private readonly entries: Json[];

  /** `nodes` is every object in the reply. */
  constructor(private readonly nodes: Json[]) {
    if (!nodes.some((node) => Array.isArray(node.instructions)) && !hasGap(nodes)) throw unknownShape();
    this.entries = nodes.filter((node) => typeof node.entryId === "string");
  }

  /** One odd entry is skipped. When all are odd, the site has changed. */
  expect(kind: "tweet" | "user", found: unknown[]): void {
    if (found.length) return;
    for (const entry of this.entries) {
      const inside = objectsIn(entry);
      const holder = inside.find((node) => `${kind}_results` in node)?.[`${kind}_results`];
      // An empty holder stands for something deleted. A module of suggestions is not part of a list of people.
      const promised = holder ? object(holder).result : label(entry.entryId).startsWith(`${kind}-`);
      const isSuggestion = kind === "user" && !label(entry.entryId).startsWith("user-");
      if (promised && !isSuggestion && !hasGap(inside)) throw unknownShape();
    }
  }

  /** The people on the list. Suggestions come in modules or as adverts, and are not on it. */
  rows(): User[] {
    return this.entries
      .map((entry) => object(object(entry.content).itemContent))
      .filter((item) => !item.promotedMetadata)
      .map((item) => asUser(object(object(item.user_results).result)))
      .filter(present);
  }

  isLastPage(): boolean {
    const ends = (node: Json) =>
      (node.type === "TimelineTerminateTimeline" && node.direction === "Bottom") ||
      (node.cursorType === "Bottom" && label(node.value).startsWith("0|"));
    const isEmpty = objects(this.entries.map((entry) => entry.content)).every(
      (content) => content.cursorType,
    );
    return this.nodes.some(ends) || (isEmpty && !hasGap(this.nodes));
  }
}
