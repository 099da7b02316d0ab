// Carries the site's own replies from the page's world to ours. Nothing ever travels the other way.
import type { Part, Reply } from "../sites/site";

export type Heard = Reply & { part: Part };

const EVENT = "whosees:reply";

export function passReply(reply: Heard): void {
  document.dispatchEvent(new CustomEvent(EVENT, { detail: JSON.stringify(reply) }));
}

export function hearReplies(hear: (reply: Heard) => void, signal: AbortSignal): void {
  document.addEventListener(
    EVENT,
    (event) => {
      const { method, url, body, part, facts } = JSON.parse((event as CustomEvent<string>).detail);
      hear({ method: String(method), url: String(url), body: String(body), part, facts });
    },
    { signal },
  );
}
