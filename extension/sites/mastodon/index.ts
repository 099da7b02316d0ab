import type { Site } from "../site";
import { object } from "../values";
import { readProfile } from "./accounts";
import { composerAnchors, postAnchors } from "./anchors";
import { openApi } from "./api";
import { Reader } from "./reader";
import { PARTS, routeOf, streamedCall } from "./routes";
import { id } from "./shapes";

const STATE = "script#initial-state";

export const mastodon: Site = {
  label: "Mastodon",
  serves: () => true,
  holds: (account, page) =>
    account.site === "mastodon" && account.id.slice(account.id.indexOf("@")) === `@${page.host}`,
  wants(call) {
    const route = routeOf(call, location.origin);
    return route && { part: PARTS[route.kind] };
  },
  wantsMessage: (socket, message) => streamedCall(socket, message, location.origin),
  recognises: (page) => Boolean(page.querySelector("#mastodon") && page.querySelector(STATE)),

  open(page) {
    const state = object(JSON.parse(page.querySelector(STATE)?.textContent || "{}"));
    const meta = object(state.meta);
    const me = id(meta.me);
    if (!me) return null;
    // Where the page is, never the domain that it claims.
    const server = new URL(page.URL);
    const reader = new Reader(me, server);
    const source = { privacy: object(state.compose).default_privacy };
    const token = meta.access_token;
    return {
      key: { site: "mastodon", id: `${me}@${server.host}` },
      readPage: () => readProfile({ ...object(object(state.accounts)[me]), source }, server.host),
      read: (reply) => reader.read(reply),
      posts: postAnchors(me),
      composer: composerAnchors,
      api: typeof token === "string" ? openApi(server, token, me) : undefined,
    };
  },
};
