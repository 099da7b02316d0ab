// Small invented replies and pages for the tests.
import type { Session } from "../site";
import { mastodon } from ".";

export const ORIGIN = "https://social.example";

export const account = (id: string, more = {}) => ({ id, acct: `user${id}`, note: "", fields: [], ...more });

export const status = (id: string, author: string, more = {}) => ({
  id,
  account: account(author),
  created_at: "2026-03-01T10:00:00Z",
  visibility: "public",
  content: "<p>Hello</p>",
  ...more,
});

export function pageAt(url: string, html: string): Document {
  return Object.defineProperty(new DOMParser().parseFromString(html, "text/html"), "URL", { value: url });
}

/** Signed in as account 1. */
export function signIn(own = {}): Session {
  const meta = { me: "1", access_token: "SECRET", domain: "claimed.example" };
  const state = JSON.stringify({ meta, accounts: { 1: account("1", own) } });
  const script = `<script id="initial-state" type="application/json">${state}</script>`;
  return mastodon.open(pageAt(`${ORIGIN}/home`, script)) as Session;
}
