// Which of the user's posts or comments an element draws. No attribute holds a post's id, and labels are translated.
import type { Placement, PostAnchors } from "../site";
import { commentIn, isGroup, postIn, profileIn } from "./links";
import { MESSAGE, NAME, precedes, textsIn } from "./markup";
import type { Posts } from "./posts";

const POST = '[aria-posinset], [role="article"], div[aria-describedby][aria-labelledby], [role="feed"] > div';

export function postAnchors(posts: Posts): PostAnchors {
  return {
    selector: POST,
    attributes: ["href", "aria-posinset", "aria-describedby"],
    place(post) {
      // Comments, and sometimes the post itself, nest inside another match.
      const partsOf = (selector: string) =>
        [...post.querySelectorAll(selector)].filter((part) => part.closest(POST) === post);
      const names = partsOf(NAME);
      const [header, shared] = names.length ? names : partsOf("h2, h3, h4");
      if (!header) return ownComment(posts, partsOf("a"));
      // From a second header on, the element draws a post that this one shares.
      const isOuter = (part: Element) => !precedes(part, header) && (!shared || precedes(part, shared));
      const links = partsOf("a").filter((link) => isOuter(link) && !link.closest(MESSAGE));
      // In a group, the group's name comes before the author's.
      const author = links.find((link) => !isGroup(link.getAttribute("href")));
      if (!author || !posts.isMe(profileIn(author.getAttribute("href")))) return null;

      const later = links.slice(links.indexOf(author) + 1).filter((link) => !header.contains(link));
      const [message] = partsOf(MESSAGE).filter(isOuter);
      const id = byLink(posts, later) ?? (message && byText(posts, message));
      const time = later.find((link) => !message || precedes(link, message));
      return id ? { id, before: time ?? author } : null;
    },
  };
}

/** Its own link is on its time, which comes after any link in its words. */
function ownComment(posts: Posts, links: Element[]): Placement | null {
  const time = links.findLast((link) => commentIn(link.getAttribute("href")));
  const id = commentIn(time?.getAttribute("href"));
  return time && id && posts.isOwnComment(id) ? { id, before: time } : null;
}

function byLink(posts: Posts, links: Element[]): string | null {
  for (const link of links) {
    const token = postIn(link.getAttribute("href"));
    const id = token && posts.withToken(token);
    if (id) return id;
  }
  return null;
}

/** The link on a post's time gets its address late, often only under the pointer. */
function byText(posts: Posts, message: Element): string | null {
  const more = message.querySelector('[role="button"]');
  const shown = textsIn(message).filter((part) => !more?.contains(part));
  return posts.withText(shown.map((part) => part.data).join(""), more !== null);
}
