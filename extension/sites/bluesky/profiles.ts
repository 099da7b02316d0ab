// Bluesky's profiles as records: the user's own, and the user's people.
import type { Observation, Person, ProfileField } from "../../link/protocol";
import { count, isObject, type Json, label, object, objects, text, uniqueById, url } from "../values";
import { APP, address, did, PUBLIC, rowsIn } from "./shapes";

const FIELDS = [
  ["bio", "Bio", "description"],
  ["pronouns", "Pronouns", "pronouns"],
  ["website", "Website", "website"],
] as const;

export const isProfile = (profile: Json): boolean => Boolean(did(profile.did) && label(profile.handle));
export const profilesIn = (list: unknown): Json[] => rowsIn(list, isProfile).filter(isProfile);
export const nameOf = (profile: Json): string => label(profile.displayName) || label(profile.handle);
export const profileUrl = (who: unknown): string => `${APP}/profile/${who}`;

/** The few of someone's followers, among those whom the user follows, that come with their profile. */
export const knownFollowersOf = (profile: Json): Json[] =>
  objects(object(object(profile.viewer).knownFollowers).followers);

/** Whom the server took to be asking, where the profile shows it. */
export const viewerOf = (profile: Json): string | undefined =>
  address(object(profile.viewer).following)?.repo;

/** Needs the detailed profile: the shorter ones leave fields out, which would pass for their removal. */
export function readOwnProfile(profile: Json): Observation {
  const fields = FIELDS.map(
    ([kind, name, key]): ProfileField => ({ kind, label: name, text: text(profile[key]), audience: PUBLIC }),
  );
  return {
    account: {
      name: nameOf(profile),
      handle: label(`@${label(profile.handle)}`),
      url: profileUrl(profile.did),
      locked: false,
      default_audience: PUBLIC,
      post_count: count(profile.postsCount),
      follower_count: count(profile.followersCount),
      following_count: count(profile.followsCount),
    },
    fields: fields.filter((field) => field.text),
  };
}

export type Ties = Pick<Person, "follows_me" | "followed_by_me">;

/** Null for a stranger. `listed` is what the profile's place on one of the user's own lists shows. */
export function readPerson(profile: Json, listed: Ties = {}): Person | null {
  const { viewer } = profile;
  const shown = isObject(viewer) && { follows_me: !!viewer.followedBy, followed_by_me: !!viewer.following };
  const ties = { ...shown, ...listed };
  const id = did(profile.did);
  if (!id || !isProfile(profile) || !(ties.follows_me || ties.followed_by_me)) return null;
  const pronouns = label(profile.pronouns);
  return {
    id,
    name: nameOf(profile),
    handle: label(`@${label(profile.handle)}`),
    url: profileUrl(id),
    mutual_url: `${profileUrl(id)}/known-followers`,
    avatar: url(profile.avatar),
    bio: text(profile.description) || null,
    fields: pronouns ? { pronouns: [pronouns] } : null,
    ...ties,
  };
}

export function readPeople(profiles: Json[], listed?: Ties): Person[] {
  return uniqueById(profiles.map((profile) => readPerson(profile, listed)));
}

/** From one of the user's people to those of `profiles` who are the user's people too. */
export const edgesOf = (person: Person, profiles: Json[]): [string, string][] =>
  readPeople(profiles)
    .filter((other) => other.id !== person.id)
    .map((other) => [person.id, other.id]);
