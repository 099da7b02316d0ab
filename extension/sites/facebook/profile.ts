// The user's own account and About fields. About comes one tab at a time.
import type { Account, ProfileField } from "../../link/protocol";
import { type Json, object, objects, present, text } from "../values";
import { type Audiences, PUBLIC, selected } from "./audience";
import type { Me } from "./identity";
import { selectorTarget, unpack } from "./ids";
import { profileUrl } from "./links";
import { at, isConnection, type Nodes, rowsOf, textOf } from "./nodes";
import type { Seen } from "./seen";

type Kind = ProfileField["kind"];

// Facebook's names for types of field and of section, which are the same in every language.
const KINDS: [RegExp, Kind][] = [
  [/(^|_)(bio|about_me)$/, "bio"],
  [/birth_?(day|date|year)/, "birthday"],
  [/gender/, "gender"],
  [/pronouns/, "pronouns"],
  [/current_city/, "home"],
  [/hometown/, "hometown"],
  [/(^|_)work$/, "work"],
  [/education|college|school/, "education"],
  [/relationship/, "relationship"],
  [/religio/, "religion"],
  [/politic/, "politics"],
  [/phone/, "phone"],
  [/email/, "email"],
  [/address/, "address"],
  [/website|links$/, "website"],
];
// Prompts to fill something in, and what others say of a business.
const NOT_DECLARED = /null_state|upsell|ratings/;

export const kindOf = (type: unknown): Kind | undefined => KINDS.find(([name]) => name.test(`${type}`))?.[1];

export class Profile {
  private account: Account;
  private isSent = false;
  /** The About tab that is open, with the selector of each field's audience. */
  private tab: { field: ProfileField; selector: string | undefined }[] = [];

  constructor(
    private readonly me: Me,
    private readonly audiences: Audiences,
  ) {
    // Few pages give the user name, and an account that changes from page to page is checked anew each time.
    this.account = { name: me.name, handle: "", url: profileUrl(me.id) };
  }

  update(changes: Partial<Account>): void {
    this.account = { ...this.account, ...changes };
    this.isSent = false;
  }

  /** The account, if there is news of it. */
  take(): Account | undefined {
    if (this.isSent) return undefined;
    this.isSent = true;
    return this.account;
  }

  /** The header's other details come without an audience, so they are left to About. */
  readHeader(user: Json, seen: Seen): void {
    const bio = text(at(user, "header_top_row.profile_user.profile_status.profile_status_text.text"));
    if (bio) replaceFields(seen, ["bio"], [{ kind: "bio", label: "Bio", text: bio, audience: PUBLIC }]);
  }

  readAbout(nodes: Nodes, seen: Seen): boolean {
    const sections = nodes.all.filter((node) => node.field_section_type && isConnection(node.profile_fields));
    const shown = at(nodes.all[0], "user.id");
    const ownerOf = (section: Json) => unpack(section.id, /^profile_field_section:(\d+):/)[0] ?? shown;
    const own = sections.filter((section) => ownerOf(section) === this.me.id);
    if (own.length) this.readTab(own, seen);
    const isEmpty = (node: Json) => at(node, "profile_field_sections.length") === 0;
    return sections.some(ownerOf) || nodes.all.some(isEmpty);
  }

  changeAudience(target: string, selector: unknown, seen: Seen): void {
    const changed = this.tab.filter((entry) => entry.selector === target);
    for (const entry of changed) entry.field = { ...entry.field, audience: selected(selector) };
    if (changed.length) this.sendTab([], seen);
  }

  private readTab(sections: Json[], seen: Seen): void {
    this.tab = sections.flatMap((section) =>
      rowsOf(section.profile_fields)
        .map((row) => this.fieldOf(row, section))
        .filter(present),
    );
    // A section with no field left shows that the user has removed it.
    const shown = sections.map((section) => kindOf(section.field_section_type)).filter(present);
    this.sendTab(shown, seen);
  }

  private sendTab(shown: Kind[], seen: Seen): void {
    const fields = this.tab.map((entry) => entry.field);
    // Every tab can have "other" fields, so none speaks for them all.
    const kinds = [...shown, ...fields.map((field) => field.kind)].filter((kind) => kind !== "other");
    replaceFields(seen, kinds, fields);
  }

  private fieldOf(row: Json, section: Json) {
    const value = text(at(row, "title.text") || at(row, "renderer.field.text_content.text"));
    if (!value || NOT_DECLARED.test(`${row.field_type}`)) return null;
    const kind = kindOf(row.field_type) ?? "other";
    const scope = object(row.privacy_scope);
    const field: ProfileField = {
      kind,
      label: kind === "bio" ? "Bio" : textOf(section.title),
      text: value,
      audience: kind === "bio" ? PUBLIC : this.audiences.of(objects([scope]), true),
    };
    return { field, selector: selectorTarget(at(scope, "privacy_scope_renderer.id")) };
  }
}

function replaceFields(seen: Seen, kinds: Kind[], fields: ProfileField[]): void {
  seen.fields = [...(seen.fields ?? []).filter((field) => !kinds.includes(field.kind)), ...fields];
  seen.field_kinds = [...new Set([...(seen.field_kinds ?? []), ...kinds])];
}
