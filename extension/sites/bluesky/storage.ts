// The app keeps its accounts in localStorage, and changes them there without a reload.
import { label, object, objects, url } from "../values";
import { did } from "./shapes";

export interface SignedIn {
  did: string;
  handle: string;
  /** The origin of the account's own data server. Null where a token could not travel there safely. */
  server: string | null;
  token: string;
}

export function signedIn(): SignedIn | null {
  const session = object(object(JSON.parse(localStorage.getItem("BSKY_STORAGE") ?? "{}")).session);
  const me = did(object(session.currentAccount).did);
  const account = objects(session.accounts).find((one) => one.did === me);
  if (!me || !account) return null;
  const server = url(account.pdsUrl ?? account.service);
  return {
    did: me,
    handle: label(account.handle),
    server: server?.startsWith("https:") ? new URL(server).origin : null,
    token: typeof account.accessJwt === "string" ? account.accessJwt : "",
  };
}
