// X is only ever read from the page's own replies. There is no `api`, because people are banned for automation.
import type { Site } from "../site";
import { composerAnchors, postAnchors } from "./anchors";
import { embeddedUser, signedIn } from "./page";
import { Reader } from "./reader";
import { wants } from "./routes";

const serves = (hostname: string) => /^(?:www\.|mobile\.)?(?:x|twitter)\.com$/.test(hostname);

export const x: Site = {
  label: "X",
  serves,
  holds: (account, page) => account.site === "x" && serves(page.hostname),
  wants,
  readsBodyOf: (call) => call.method === "POST" && wants({ ...call, sent: "" }) !== null,
  recognises: () => true,

  open(page) {
    const me = signedIn(page);
    if (!me) return null;
    const reader = new Reader(me);
    return {
      key: { site: "x", id: me },
      // Switching accounts in another tab changes the cookie under this one.
      isCurrent: () => signedIn(page) === me,
      readPage: () => reader.readOwn(embeddedUser(page, me)),
      read: (reply) => reader.read(reply),
      posts: postAnchors(reader),
      composer: composerAnchors(reader),
    };
  },
};
