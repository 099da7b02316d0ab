// Where posts and the composer are in Mastodon's markup. Labels are translated, so none is used.
import type { ComposerAnchors, PostAnchors } from "../site";
import { audienceOf } from "./audience";
import { id } from "./shapes";

const POST = ".status, .detailed-status";
const PRIVATE_MENTION =
  ".status-direct, .status__wrapper-direct, .detailed-status-direct, .detailed-status__wrapper-direct, .conversation";
// The booster's link looks like the author's, but stands outside the header.
const AUTHOR = ".status__info .status__display-name, .detailed-status__display-name";
const PERMALINK = ".status__relative-time, .detailed-status__datetime";

/** Leaves out the parts of a quoted post, which nests inside the quoting one. */
function partOf(post: Element, selector: string): Element | undefined {
  return [...post.querySelectorAll(selector)].find((part) => part.closest(POST) === post);
}

export function postAnchors(me: string): PostAnchors {
  return {
    selector: POST,
    attributes: ["data-id", "data-hover-card-account", "href"],
    place(post) {
      if (partOf(post, AUTHOR)?.getAttribute("data-hover-card-account") !== me) return null;
      const permalink = partOf(post, PERMALINK);
      if (!permalink || post.closest(PRIVATE_MENTION)) return null;
      // The opened post has no id of its own.
      const postId = id(post.getAttribute("data-id") ?? permalink.getAttribute("href")?.split("/").pop());
      return postId ? { id: postId, before: permalink } : null;
    },
  };
}

// The audience button shows its choice only as a translated label and an icon.
const ICONS = {
  "icon-globe": "public",
  "icon-unlock": "unlisted",
  "icon-lock": "private",
  "icon-at": "direct",
};

// A content warning, and a poll's options.
const EXTRAS = ".spoiler-input__input:not(:disabled), .poll__option input[type=text]";

export const composerAnchors: ComposerAnchors = {
  selector: "textarea.autosuggest-textarea__textarea",
  extras: EXTRAS,
  read(box) {
    const form = box.closest("form");
    const others = [...(form?.querySelectorAll<HTMLInputElement>(EXTRAS) ?? [])].map((input) => input.value);
    const extras = others.filter(Boolean).join("\n");
    const icon = form?.querySelector(".compose-form__dropdowns button .icon");
    const audience = audienceOf(Object.entries(ICONS).find(([name]) => icon?.classList.contains(name))?.[1]);
    return audience && { text: (box as HTMLTextAreaElement).value, extras, audience };
  },
};
