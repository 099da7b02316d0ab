// Passes a draft to our frame as it is typed. It only watches, so posting is never blocked or delayed.
import { worker } from "../link/messages";
import type { ComposerAnchors, Draft } from "../sites/site";
import { Frame } from "./frame";

const PAUSE_MS = 20;
// Picking an audience, or posting, changes a composer without any event on its box.
const WATCH_MS = 250;

export class Composer {
  private box: HTMLElement | null = null;
  private frame: Frame | null = null;
  private dismissed = false;
  private sent = "";
  private timer: number | undefined;

  constructor(
    private readonly anchors: ComposerAnchors,
    private readonly nonce: string,
    signal: AbortSignal,
  ) {
    // Rich editors cancel a paste or a key and edit the page themselves, so that no `input` follows.
    for (const type of ["input", "beforeinput", "paste", "drop", "keyup", "focusin"]) {
      document.addEventListener(type, (event) => this.typed(event.target), { capture: true, signal });
    }
    signal.addEventListener("abort", () => this.end());
  }

  /** For a frame that has just loaded. */
  resend(): void {
    this.sent = "";
    this.check();
  }

  /** Until this draft is posted or cleared. */
  dismiss(): void {
    this.dismissed = true;
    this.box?.focus();
    this.check();
  }

  /** Goes through the editor's own commands, so that its state and its undo keep working. */
  rewrite(from: string, to: string): void {
    if (!this.box || this.anchors.read(this.box)?.text !== from) return;
    this.box.focus();
    document.execCommand("selectAll");
    // They also learn of a selection from an event, which must reach them first.
    const { box } = this;
    setTimeout(() => {
      // Rich editors take several lines safely only as a paste. A plain box ignores this event.
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", to);
      const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      if (box.dispatchEvent(paste)) document.execCommand("insertText", false, to);
    }, PAUSE_MS);
  }

  private typed(target: EventTarget | null): void {
    if (!(target instanceof Element)) return;
    const { selector, extras } = this.anchors;
    const form = extras && target.matches(extras) ? target.closest("form") : null;
    const box = form ? form.querySelector<HTMLElement>(selector) : target.closest<HTMLElement>(selector);
    if (!box) return;
    this.box = box;
    this.checkIn(PAUSE_MS);
  }

  private checkIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), delay);
  }

  private check(): void {
    const draft = this.box && this.anchors.read(this.box);
    if (!this.box?.isConnected || (draft && !draft.text.trim() && !draft.extras)) {
      this.end();
      return;
    }
    this.checkIn(WATCH_MS);
    if (draft && !this.dismissed) this.show(draft, this.box);
    else this.removeFrame();
  }

  private show(draft: Draft, box: HTMLElement): void {
    this.frame ??= new Frame("draft", { nonce: this.nonce });
    const summary = JSON.stringify(draft);
    if (summary === this.sent) return;
    this.sent = summary;
    this.frame.place(box.getBoundingClientRect());
    worker.relay({ kind: "draft", draft }).catch(() => {});
  }

  private end(): void {
    clearTimeout(this.timer);
    this.removeFrame();
    this.box = null;
    this.dismissed = false;
  }

  private removeFrame(): void {
    this.frame?.remove();
    this.frame = null;
    this.sent = "";
  }
}
