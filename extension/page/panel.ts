// The frame that a badge opens.
import type { BadgeElement } from "./badge";
import { Frame } from "./frame";

export class Panel {
  private shown: { frame: Frame; badge: BadgeElement } | null = null;

  constructor(
    private readonly nonce: string,
    signal: AbortSignal,
  ) {
    // Events inside the frame never reach this page, so any that does is outside it.
    const closeIfOutside = (event: Event) => event.target !== this.shown?.badge.host && this.remove();
    document.addEventListener("pointerdown", closeIfOutside, { capture: true, signal });
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.remove(), { signal });
    window.addEventListener("popstate", () => this.remove(), { signal });
    signal.addEventListener("abort", () => this.remove());
  }

  toggle(badge: BadgeElement): void {
    const wasOpen = this.shown?.badge === badge;
    this.remove();
    if (wasOpen) return;
    const frame = new Frame("post", { nonce: this.nonce, post: badge.postId });
    frame.place(badge.host.getBoundingClientRect());
    frame.focus();
    this.shown = { frame, badge };
  }

  close(): void {
    this.shown?.badge.focus();
    this.remove();
  }

  private remove(): void {
    this.shown?.frame.remove();
    this.shown = null;
  }
}
