// Where posts and the composer are in X's markup. Classes are generated and labels translated.
import type { ComposerAnchors, PostAnchors } from "../site";
import type { Reader } from "./reader";
import { audienceOf } from "./shapes";

const TWEET = '[data-testid="tweet"]';
const POST = `${TWEET}, ${TWEET} div[role="link"]`;
// An edited post links to its history, under the same id.
const PERMALINK = /^(?:https:\/\/[^/]+)?\/(\w+)\/status\/(\d+)/;

/** Leaves out the time of a quoted post, which nests inside the quoting one. */
const timeOf = (post: Element) =>
  [...post.querySelectorAll("time")].find((time) => time.closest(POST) === post);

function permalinkOf(tweet: Element) {
  const link = timeOf(tweet)?.closest("a");
  const [, handle, id] = PERMALINK.exec(link?.getAttribute("href") ?? "") ?? [];
  return link && handle && id ? { link, handle, id } : null;
}

export function postAnchors(known: Pick<Reader, "own" | "quotes">): PostAnchors {
  return {
    selector: POST,
    attributes: ["href"],
    place(post) {
      const tweet = post.closest(TWEET);
      // A retweet is drawn as the original, with the original's link.
      const permalink = tweet && permalinkOf(tweet);
      if (!permalink) return null;
      if (post === tweet) {
        const isOwn = permalink.handle.toLowerCase() === known.own?.handle.toLowerCase();
        return isOwn ? { id: permalink.id, before: permalink.link } : null;
      }
      const [id, before] = [known.quotes.get(permalink.id), timeOf(post)];
      return id && before ? { id, before } : null;
    },
  };
}

export const composerAnchors = (known: Pick<Reader, "own">): ComposerAnchors => ({
  // The box for direct messages has another test id.
  selector: ["", " "]
    .map((within) => `[data-testid^="tweetTextarea"]${within}[contenteditable="true"]`)
    .join(),
  read(box) {
    const lines = [...box.querySelectorAll("[data-block]")].map((line) => line.textContent);
    return {
      text: lines.length ? lines.join("\n") : box.textContent,
      audience: audienceOf(known.own?.isProtected ?? null),
    };
  },
});
