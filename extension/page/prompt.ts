// Shows the wizard's overlay while it has a question. It takes focus only when the user asks it to.
import { worker } from "../link/messages";
import { type Preferences, watchPreferences } from "../link/preferences";
import type { AccountKey } from "../link/protocol";
import { Frame } from "./frame";

const REST_MS = 1000;

export class Prompt {
  private frame: Frame | null = null;
  private wanted = false;
  private closed = false;
  private asking = false;
  private askAgain = false;

  constructor(
    private readonly account: AccountKey,
    private readonly nonce: string,
    private readonly signal: AbortSignal,
  ) {
    watchPreferences((preferences) => this.obey(preferences), signal);
    window.addEventListener("resize", () => this.frame?.place(), { signal });
    signal.addEventListener("abort", () => this.remove());
  }

  async refresh(): Promise<void> {
    if (!this.mayOpen()) return;
    this.askAgain = this.asking;
    if (this.asking) return;
    this.asking = true;
    const result = await worker.call({ type: "prompt_due", account: this.account }).catch(() => null);
    if (result?.due && this.mayOpen()) this.open();
    // News comes with every page of posts, and a question is in no hurry.
    await new Promise((rested) => setTimeout(rested, REST_MS));
    this.asking = false;
    if (this.askAgain) await this.refresh();
  }

  focus(): void {
    (this.frame ?? this.open()).focus();
  }

  /** For the rest of this page. */
  close(): void {
    this.closed = true;
    this.remove();
  }

  private obey({ prompts, promptsSnoozedUntil }: Preferences): void {
    this.wanted = prompts && promptsSnoozedUntil < Date.now();
    if (this.wanted) void this.refresh();
    else this.remove();
  }

  private mayOpen(): boolean {
    return this.wanted && !this.closed && !this.frame && !this.signal.aborted;
  }

  private open(): Frame {
    this.frame = new Frame("prompt", { nonce: this.nonce });
    return this.frame;
  }

  private remove(): void {
    this.frame?.remove();
    this.frame = null;
  }
}
