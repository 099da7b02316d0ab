// Where posts and the composer are in Bluesky's markup. Classes are generated and labels translated.
import type { ComposerAnchors, Placement, PostAnchors } from "../site";
import type { Reader } from "./reader";
import { POSTS, PUBLIC } from "./shapes";

const ITEM = '[data-testid^="feedItem-by-"], [data-testid^="postThreadItem-by-"]';
/** Search results and quotes have no test id. */
const POST = `${ITEM}, div[role="link"]`;
const OPENED = '[data-testid^="postThreadItem-by-"]:not([role="link"])';
/** A link in a post's words can lead to any other post. */
const WORDS = "[data-word-wrap]";
const REACTIONS = 'a[href$="/liked-by"], a[href$="/reposted-by"], a[href$="/quotes"]';
const TIME = "[data-tooltip]";
/** Earlier screens stay in the page. */
const HIDDEN = '[aria-hidden="true"][style*="display: none"]';
const POST_PATH = /^\/profile\/([^/]+)\/post\/([\w.:~-]+)/;

interface Permalink {
  /** A handle or a DID. */
  actor: string;
  key: string;
}

function permalink(path: string | null | undefined): Permalink | null {
  const [, actor, key] = POST_PATH.exec(path ?? "") ?? [];
  return actor && key ? { actor: actor.replaceAll("%3A", ":"), key } : null;
}

/** Leaves out the parts of a quoted post, which nests inside the quoting one. */
const partsOf = (post: Element, selector: string): Element[] =>
  [...post.querySelectorAll(selector)].filter((part) => part.closest(POST) === post && !part.closest(WORDS));

const squeezed = (words: string) => words.replace(/\s/g, "");

export function postAnchors(known: Pick<Reader, "me" | "handle" | "quotes" | "opened">): PostAnchors {
  const addresses = new WeakMap<Element, Permalink>();

  const ownUri = (link: Permalink | null) =>
    link && [known.me, known.handle].includes(link.actor) ? `at://${known.me}/${POSTS}/${link.key}` : null;

  /** The opened post has a link only once it has reactions. Until then the page's address must do. */
  function addressOfOpened(post: Element): Permalink | null {
    // The address changes a moment before or after the screen does, so the words must agree with it.
    const fits = (link: Permalink | null | undefined): link is Permalink => {
      if (!link || post.getAttribute("data-testid") !== `postThreadItem-by-${authorAt(link)}`) return false;
      const words = known.opened.get(ownUri(link) ?? "");
      return ownUri(link)
        ? words !== undefined && squeezed(post.textContent).includes(squeezed(words))
        : true;
    };
    const current = post.closest(HIDDEN) ? null : permalink(new URL(post.ownerDocument.URL).pathname);
    const link = [addresses.get(post), current].find(fits) ?? null;
    if (link) addresses.set(post, link);
    return link;
  }

  const authorAt = (link: Permalink) => (link.actor === known.me ? known.handle : link.actor);

  function linkOf(post: Element): Permalink | null {
    if (!post.matches(OPENED)) return permalink(partsOf(post, `a${TIME}`)[0]?.getAttribute("href"));
    return permalink(partsOf(post, REACTIONS)[0]?.getAttribute("href")) ?? addressOfOpened(post);
  }

  function placeOpened(post: Element): Placement | null {
    const id = ownUri(linkOf(post));
    const name = partsOf(post, 'a[href^="/profile/"]').find((link) => link.textContent.trim());
    return id && name ? { id, before: name.nextElementSibling ?? name } : null;
  }

  function quotedUri(quote: Element): string | undefined {
    const quoting = quote.parentElement?.closest(POST);
    const link = quoting && linkOf(quoting);
    return link ? known.quotes.get(`${authorAt(link)}/${link.key}`) : undefined;
  }

  return {
    selector: POST,
    attributes: ["data-testid", "href"],
    place(post) {
      if (post.matches(OPENED)) return placeOpened(post);
      const [time] = partsOf(post, TIME);
      const id = time && (time.matches("a") ? ownUri(permalink(time.getAttribute("href"))) : quotedUri(post));
      return id ? { id, before: time } : null;
    },
  };
}

export const composerAnchors: ComposerAnchors = {
  // Chats are typed in a textarea outside this view.
  selector: '[data-testid="composePostView"] .ProseMirror',
  read(box) {
    const written = (node: Node) => (node.nodeName === "BR" ? "\n" : node.textContent);
    // The editor ends an empty line with a break of its own.
    const lines = [...box.querySelectorAll("p")].map((line) =>
      [...line.childNodes].map(written).join("").replace(/\n$/, ""),
    );
    return { text: lines.length ? lines.join("\n") : box.textContent, audience: PUBLIC };
  },
};
