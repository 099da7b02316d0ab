// The box for a new post or a comment. Chats use the same editor, so a box is read only when it is surely one of those.
import type { ComposerAnchors, Draft } from "../site";
import { type Audiences, UNKNOWN } from "./audience";
import type { Me } from "./identity";
import { postIn } from "./links";
import { MESSAGE, NAME, precedes, textsIn } from "./markup";
import { isMessenger } from "./operations";
import type { Posts } from "./posts";

const DIALOG = '[role="dialog"]';
const HOLDER = `${DIALOG}, [aria-posinset]`;
const CHAT = '[role="log"], [role="grid"], [role="row"]';

export function composerAnchors(me: Me, audiences: Audiences, posts: Posts): ComposerAnchors {
  return {
    selector: `:is(${HOLDER}) [role="textbox"][contenteditable="true"]`,
    read: (box) =>
      isMessenger(location.pathname) ? null : (newPost(box, me, audiences) ?? comment(box, posts)),
  };
}

/** A post's composer is headed by the user's name and, outside groups, the audience button. */
function newPost(box: HTMLElement, me: Me, audiences: Audiences): Draft | null {
  const form = box.closest(DIALOG) && box.closest(`form, ${DIALOG}`);
  if (!form || form.querySelector(`${CHAT}, [role="article"]`)) return null;
  const heading = textsIn(form).filter((part) => precedes(part, box));
  const audience = heading
    .filter((part) => part.parentElement?.closest('[role="button"], button'))
    .map((part) => audiences.named(part.data.trim()))
    .find(Boolean);
  if (!audience && !heading.some((part) => part.data.trim() === me.name)) return null;
  return { text: typed(box), audience: audience ?? UNKNOWN };
}

/** A comment's box is in a form of its own, below the post. */
function comment(box: HTMLElement, posts: Posts): Draft | null {
  const form = box.closest("form");
  const post = form?.parentElement?.closest(HOLDER);
  const [header, shared] = post?.querySelectorAll(NAME) ?? [];
  if (!form || !post || !header || !precedes(header, form) || post.querySelector(CHAT)) return null;
  // Any link after the post's time may lead to another post, with another audience.
  const time = [...post.querySelectorAll("a")].find(
    (link) => precedes(header, link) && !header.contains(link) && !link.closest(MESSAGE),
  );
  const isItsOwn = time && (!shared || precedes(time, shared));
  const audience = isItsOwn && posts.audienceUnder(postIn(time.getAttribute("href")));
  return { text: typed(box), audience: audience || UNKNOWN, is_comment: true };
}

/** Lexical has a block for each paragraph, and ends an empty line with a spare break. */
function typed(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node.nodeName === "BR") return node.nextSibling ? "\n" : "";
  const startsLine = /^(P|DIV|LI|H\d|BLOCKQUOTE)$/;
  return [...node.childNodes]
    .map((child, place) => (place && startsLine.test(child.nodeName) ? "\n" : "") + typed(child))
    .join("");
}
