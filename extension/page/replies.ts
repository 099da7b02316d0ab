// Carries the site's own replies from the page's world to ours. Nothing ever travels the other way.
import type { Reply } from "../sites/site";

const EVENT = "whosees:reply";

export function passReply(reply: Reply): void {
  document.dispatchEvent(new CustomEvent(EVENT, { detail: JSON.stringify(reply) }));
}

export function hearReplies(hear: (reply: Reply) => void, signal: AbortSignal): void {
  document.addEventListener(
    EVENT,
    (event) => {
      const { method, url, body } = JSON.parse((event as CustomEvent<string>).detail);
      hear({ method: String(method), url: String(url), body: String(body) });
    },
    { signal },
  );
}
