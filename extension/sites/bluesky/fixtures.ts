// Invented replies, shaped as Bluesky's are.
import type { Json } from "../values";

export const ME = "did:plc:me";
export const SERVER = "https://pds.example";
export const uri = (name: string, key: string) => `at://did:plc:${name}/app.bsky.feed.post/${key}`;

export const FOLLOWED = { following: `at://${ME}/app.bsky.graph.follow/1` };
export const FOLLOWER = { followedBy: "at://did:plc:them/app.bsky.graph.follow/1" };

export const profile = (name: string, viewer: Json = {}) => ({
  did: `did:plc:${name}`,
  handle: `${name}.test`,
  viewer,
});

export const view = (name: string, key: string, record: Json = {}, rest: Json = {}) => ({
  uri: uri(name, key),
  author: profile(name),
  record: { text: `Post ${key}`, createdAt: "2026-03-01T10:00:00Z", ...record },
  ...rest,
});

export function signIn(changes: Json = {}): void {
  const account = {
    did: ME,
    handle: "me.test",
    service: "https://entry.example",
    pdsUrl: `${SERVER}/`,
    accessJwt: "secret",
    ...changes,
  };
  const other = {
    did: "did:plc:other",
    handle: "other.test",
    service: "https://other.example",
    accessJwt: "other",
  };
  const session = { currentAccount: { did: account.did }, accounts: [other, account] };
  localStorage.setItem("BSKY_STORAGE", JSON.stringify({ session }));
}
