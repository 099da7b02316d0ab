// The box for a new post. Chats and comments use the same editor, so a box is read only when it is surely a post's.
import type { ComposerAnchors } from "../site";
import { type Audiences, UNKNOWN } from "./audience";
import type { Me } from "./identity";
import { precedes, textsIn } from "./markup";
import { isMessenger } from "./operations";

const DIALOG = '[role="dialog"]';
const CONVERSATION = '[role="log"], [role="grid"], [role="row"], [role="article"]';

export function composerAnchors(me: Me, audiences: Audiences): ComposerAnchors {
  return {
    selector: `${DIALOG} [role="textbox"][contenteditable="true"]`,
    read(box) {
      const form = box.closest(`form, ${DIALOG}`);
      if (!form || form.querySelector(CONVERSATION) || isMessenger(location.pathname)) return null;
      // A post's composer is headed by the user's name and, outside groups, the audience button.
      const heading = textsIn(form).filter((part) => precedes(part, box));
      const audience = heading
        .filter((part) => part.parentElement?.closest('[role="button"], button'))
        .map((part) => audiences.named(part.data.trim()))
        .find(Boolean);
      if (!audience && !heading.some((part) => part.data.trim() === me.name)) return null;
      return { text: typed(box), audience: audience ?? UNKNOWN };
    },
  };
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
