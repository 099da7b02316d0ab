// Mastodon's accounts as records: the user's own profile, and other people.
import type { Observation, Person, ProfileField } from "../../link/protocol";
import { count, flag, type Json, label, object, objects, url } from "../values";
import { audienceOf, PUBLIC } from "./audience";
import { readHtml } from "./html";
import { id } from "./shapes";

// Users name their own fields. Only a label that plainly says what follows gets a kind.
const LABELS: [ProfileField["kind"], RegExp][] = [
  ["pronouns", /^(pronouns?|pronomen|pronoms?|pronombres?|pronomes|pronomi)$/],
  ["birthday", /^(birthday|date of birth|dob|geburtstag|anniversaire|cumpleaños|誕生日)$/],
  ["gender", /^(gender|geschlecht)$/],
  ["home", /^(location|city|town|country|lives in|living in|based in|wohnort|ort|ville|ciudad|ubicación)$/],
  ["hometown", /^(home ?town|born in|birthplace|originally from|heimatstadt)$/],
  ["work", /^(work|works at|job|day job|employer|company|occupation|profession|beruf|métier|trabajo)$/],
  ["education", /^(education|school|university|college|studied|studied at|alma mater|studium)$/],
  ["relationship", /^(relationship|relationship status|marital status)$/],
  ["religion", /^(religion|faith)$/],
  ["politics", /^(politics|political views|politik)$/],
  ["phone", /^(phone|phone number|telephone|tel|telefon|téléphone|teléfono)$/],
  ["email", /^(e ?mail|mail|e ?mail address|courriel)$/],
  ["address", /^(address|home address|postal address|adresse|dirección)$/],
  ["website", /^(website|web|site|home ?page|blog|webseite)$/],
];

function kindOf(name: string): ProfileField["kind"] {
  const words = (
    name
      .toLowerCase()
      .replace(/:\w{2,}:/g, "")
      .match(/\p{L}+/gu) ?? []
  ).join(" ");
  return LABELS.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
}

function customFields(account: Json): ProfileField[] {
  return objects(account.fields)
    .map((field) => ({ label: label(field.name), text: readHtml(field.value).text }))
    .filter((field) => field.text)
    .map((field) => ({ ...field, kind: kindOf(field.label), audience: PUBLIC }));
}

export const nameOf = (account: Json): string => label(account.display_name) || label(account.acct);

export function readProfile(account: Json, host: string): Observation {
  if (!label(account.acct)) return {};
  const { privacy } = object(account.source);
  const bio = readHtml(account.note).text;
  const bios: ProfileField[] = bio ? [{ kind: "bio", label: "Bio", text: bio, audience: PUBLIC }] : [];
  // Fields replace those seen before, so a cut-down account must not supply them.
  const whole = typeof account.note === "string" && Array.isArray(account.fields);
  return {
    account: {
      name: nameOf(account),
      handle: label(`@${label(account.acct)}@${host}`),
      url: url(account.url),
      locked: flag(account.locked),
      default_audience: privacy ? audienceOf(privacy) : null,
      post_count: count(account.statuses_count),
      follower_count: count(account.followers_count),
      following_count: count(account.following_count),
    },
    fields: whole ? [...bios, ...customFields(account)] : null,
  };
}

export function readPerson(account: Json): Person | null {
  const personId = id(account.id);
  const acct = label(account.acct);
  if (!personId || !acct) return null;
  const fields = new Map<string, string[]>();
  for (const field of customFields(account)) {
    const key = field.kind === "other" ? field.label : field.kind;
    fields.set(key, [...(fields.get(key) ?? []), label(field.text)]);
  }
  return {
    id: personId,
    name: nameOf(account),
    handle: label(`@${acct}`),
    url: url(account.url),
    avatar: url(account.avatar_static) ?? url(account.avatar),
    bio: typeof account.note === "string" ? readHtml(account.note).text : null,
    fields: Array.isArray(account.fields) ? Object.fromEntries(fields) : null,
    connections: account.hide_collections === true ? "hidden" : null,
  };
}
