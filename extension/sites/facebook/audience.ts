// Who can read something. Only `privacy_row_input` is exact, and Facebook sends it only for the user's own things.
import type { Audience } from "../../link/protocol";
import { Recent } from "../recent";
import { type Json, label, object, present } from "../values";
import { numericId } from "./ids";
import { at, every, first } from "./nodes";

export const UNKNOWN: Audience = { scope: "unknown" };
export const PUBLIC: Audience = { scope: "public" };
export const ONLY_ME: Audience = { scope: "only_me" };

const SCOPES = new Map<unknown, Audience["scope"]>([
  ["EVERYONE", "public"],
  ["FRIENDS_OF_FRIENDS", "friends_of_friends"],
  ["FRIENDS", "friends"],
  ["SELF", "only_me"],
]);

/** What an audience selector is set to, for a post in which these people are tagged. */
export function selected(selector: unknown, tagged: string[] = []): Audience {
  const row = object(
    at(selector, "privacy_row_input") ?? at(selector, "scope.selected_option.privacy_row_input"),
  );
  let scope = SCOPES.get(row.base_state);
  const [chosen, deny] = [idsIn(row.allow), idsIn(row.deny)];
  if (!scope || !chosen || !deny) return UNKNOWN;
  // Whoever is tagged can read a post, however few it is for.
  const allow = scope === "only_me" ? [...new Set([...chosen, ...tagged])] : chosen;
  if (scope === "only_me" && allow.length) scope = "custom";
  if (scope !== "public" && tagged.length && row.tag_expansion_state === "FRIENDS_OF_TAGGEES")
    scope = "friends_of_friends";
  return { scope, ...(allow.length && { allow }), ...(deny.length && { deny }) };
}

function idsIn(list: unknown): string[] | null {
  if (!Array.isArray(list)) return present(list) ? null : [];
  const ids = list.map(numericId).filter(present);
  return ids.length === list.length ? ids : null;
}

/** Learns what this account's language calls each audience, since the composer shows only that word. */
export class Audiences {
  private readonly byName = new Recent<Audience>(200)
    .set("Public", PUBLIC)
    .set("Friends", { scope: "friends" })
    .set("Only me", ONLY_ME);
  private picked: { name: string; audience: Audience } | null = null;

  /** `scopes` are the copies of a `privacy_scope`. `isOwn` says that the user chose it. */
  of(scopes: Json[], isOwn: boolean, tagged: string[] = []): Audience {
    for (const selector of every(scopes, "privacy_scope_renderer")) {
      this.learn(selector);
      const audience = selected(selector, tagged);
      if (isOwn && audience !== UNKNOWN) return audience;
    }
    // The icon "custom" says nothing: public posts have it too.
    const icon = first(scopes, "icon_image.name");
    const named = this.named(label(first(scopes, "description")));
    if (icon === "everyone" || named?.scope === "public") return PUBLIC;
    // A friend's friends are among the user's friends of friends.
    return icon === "friends" ? { scope: isOwn ? "friends" : "friends_of_friends" } : UNKNOWN;
  }

  /** The composer's own selector, whose choice may name people. */
  pick(selector: unknown): Audience {
    this.learn(selector);
    this.picked = { name: nameOf(selector), audience: selected(selector) };
    return this.picked.audience;
  }

  named(name: string): Audience | undefined {
    return name && this.picked?.name === name ? this.picked.audience : this.byName.get(name);
  }

  private learn(selector: unknown): void {
    const [name, audience] = [nameOf(selector), selected(selector)];
    // "Specific friends" means other people each time.
    if (name && audience !== UNKNOWN && !audience.allow && !audience.deny) this.byName.set(name, audience);
  }
}

const nameOf = (selector: unknown) => label(at(selector, "entry_point_renderer.source.scope.label"));
