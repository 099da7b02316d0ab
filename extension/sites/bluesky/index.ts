import type { Site } from "../site";
import { composerAnchors, postAnchors } from "./anchors";
import { openApi } from "./api";
import { Reader } from "./reader";
import { isWrite, wants } from "./routes";
import { signedIn } from "./storage";

const HOST = "bsky.app";

export const bluesky: Site = {
  label: "Bluesky",
  serves: (hostname) => hostname === HOST,
  holds: (account, page) => account.site === "bluesky" && page.hostname === HOST,
  wants,
  readsBodyOf: isWrite,
  recognises: () => true,

  open() {
    const account = signedIn();
    if (!account) return null;
    const reader = new Reader(account.did, account.handle);
    return {
      key: { site: "bluesky", id: account.did },
      isCurrent: () => signedIn()?.did === account.did,
      // The page carries nothing, and asks for the user's profile as soon as it starts.
      readPage: () => ({}),
      read: (reply) => reader.read(reply),
      posts: postAnchors(reader),
      composer: composerAnchors,
      api: openApi(account.did),
    };
  },
};
