// Facebook is only watched. There is no `api`, because people have been banned for tools that send requests.
import type { Site } from "../site";
import { composerAnchors } from "./composer";
import { cookiesAllow, signedIn } from "./identity";
import { listEditorAnchors } from "./list-editor";
import { channelOf, wants } from "./operations";
import { postAnchors } from "./post-anchors";
import { Reader } from "./reader";
import { BLOCKS } from "./wire";

const serves = (hostname: string) => /^(www\.|web\.)?facebook\.com$/.test(hostname);

export const facebook: Site = {
  label: "Facebook",
  serves,
  holds: (account, page) => account.site === "facebook" && serves(page.hostname),
  wants,
  readsBodyOf: (call) => channelOf(call) !== null,
  recognises: (page) => page.querySelector(BLOCKS) !== null,

  open(page) {
    const me = signedIn(page);
    if (!me) return null;
    const reader = new Reader(me);
    return {
      key: { site: "facebook", id: me.id },
      isCurrent: () => cookiesAllow(page, me.id),
      readPage: () => reader.readPage(page),
      read: (reply) => reader.read(reply),
      lastParts: () => reader.lastParts,
      posts: postAnchors(reader.posts),
      composer: composerAnchors(me, reader.audiences, reader.posts),
      listEditor: listEditorAnchors(page, reader.lists, reader.friends),
    };
  },
};
