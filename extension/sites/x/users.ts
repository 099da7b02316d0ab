// X's users as records. Their parts have moved out of `legacy` one by one, and the older API keeps them all
// at the top. No picture is ever read: loading one would tell X whom we ask about.
import type { Audience, Like, Observation, Person, ProfileField } from "../../link/protocol";
import { count, flag, isObject, type Json, label, object, objects, text } from "../values";
import { withLinksExpanded } from "./links";
import { audienceOf, id, PUBLIC, SITE, UNKNOWN } from "./shapes";

export type Ties = Pick<Person, "follows_me" | "followed_by_me">;

export interface User {
  id: string;
  name: string;
  handle: string;
  isProtected: boolean | null;
  ties: Ties;
  source: Json;
}

const BIRTHDAY_AUDIENCES: Record<string, Audience> = {
  public: PUBLIC,
  followers: { scope: "followers" },
  mutualfollow: { scope: "friends" },
  self: { scope: "only_me" },
};

/** A value from its own group, or else from where it stood before, which may be under another name. */
function part(user: Json, group: string, key: string, oldKey = key): unknown {
  return object(user[group])[key] ?? object(user.legacy ?? user)[oldKey];
}

export function asUser(source: Json): User | null {
  // A mention has an id, a name and a handle too.
  const userId = id(source.rest_id) ?? ("protected" in source ? id(source.id_str) : null);
  const handle = userId && label(part(source, "core", "screen_name"));
  if (!userId || !handle || !/^\w{1,50}$/.test(handle)) return null;
  const tie = (key: string) => flag(part(source, "relationship_perspectives", key));
  return {
    id: userId,
    name: label(part(source, "core", "name")) || handle,
    handle,
    isProtected: flag(part(source, "privacy", "protected")),
    ties: { follows_me: tie("followed_by"), followed_by_me: tie("following") },
    source,
  };
}

/** Null for each that this copy of the user leaves out. */
function declared({ source }: User) {
  const entities = object(part(source, "profile_bio", "entities"));
  const bio = part(source, "profile_bio", "description");
  const home = part(source, "location", "location");
  const website = part(source, "website", "url");
  const expanded = (value: unknown, links: unknown) =>
    typeof value === "string" ? text(withLinksExpanded(value, links)) : null;
  return {
    bio: expanded(bio, entities.description),
    home: typeof home === "string" ? label(home) : null,
    // With no website, the key may be missing too.
    website: expanded(website ?? (typeof bio === "string" ? "" : null), entities.url),
  };
}

export function readOwnProfile(user: User): Observation {
  const { source } = user;
  const { bio, home, website } = declared(user);
  const shown = (
    [
      ["bio", "Bio", bio],
      ["home", "Location", home],
      ["website", "Website", website],
    ] as const
  ).filter(([, , value]) => value !== null);
  // These stay public when an account is protected.
  const fields: ProfileField[] = shown.map(([kind, name, value]) => ({
    kind,
    label: name,
    text: value ?? "",
    audience: PUBLIC,
  }));
  const extended = source.legacy_extended_profile;
  return {
    account: {
      name: user.name,
      handle: label(`@${user.handle}`),
      url: `${SITE}/${user.handle}`,
      locked: user.isProtected,
      default_audience: user.isProtected === null ? null : audienceOf(user.isProtected),
      post_count: count(part(source, "tweet_counts", "tweets", "statuses_count")),
      follower_count: count(part(source, "relationship_counts", "followers", "followers_count")),
      following_count: count(part(source, "relationship_counts", "following", "friends_count")),
    },
    fields: [...fields, ...birthdayFields(object(object(extended).birthdate))].filter((field) => field.text),
    field_kinds: [
      ...fields.map((field) => field.kind),
      ...(isObject(extended) ? (["birthday"] as const) : []),
    ],
  };
}

/** The day and the year each have their own audience. */
function birthdayFields(birth: Json): ProfileField[] {
  const [day, month, year] = [birth.day, birth.month, birth.year].map(count);
  const date = new Date(Date.UTC(2000, (month ?? 1) - 1, day ?? 1));
  const dayText =
    day && month ? date.toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" }) : "";
  const field = (name: string, value: string, visibility: unknown): ProfileField => ({
    kind: "birthday",
    label: name,
    text: value,
    audience:
      Object.entries(BIRTHDAY_AUDIENCES).find(([key]) => key === label(visibility).toLowerCase())?.[1] ??
      UNKNOWN,
  });
  if (birth.visibility === birth.year_visibility)
    return [field("Birthday", `${dayText} ${year ?? ""}`.trim(), birth.visibility)];
  return [
    field("Birthday", dayText, birth.visibility),
    field("Year of birth", `${year ?? ""}`, birth.year_visibility),
  ];
}

export function readPerson(user: User): Person {
  const { bio, home } = declared(user);
  return {
    id: user.id,
    name: user.name,
    handle: label(`@${user.handle}`),
    url: `${SITE}/${user.handle}`,
    mutual_url: `${SITE}/${user.handle}/followers_you_follow`,
    bio,
    fields: home ? { home: [home] } : null,
    ...user.ties,
  };
}

/** An organisation or a professional whom the user follows is what other sites call a liked page. */
export function followedPage(user: User, audience: Audience): Like | null {
  const { professional } = user.source;
  const isPage = isObject(professional) || part(user.source, "verification", "verified_type");
  if (!isPage || !user.ties.followed_by_me || user.ties.follows_me) return null;
  const category = label(objects(object(professional).category)[0]?.name) || "account";
  return { id: user.id, name: user.name, category, url: `${SITE}/${user.handle}`, audience };
}
