// Runs "Map my circles", "Read my history" and confirmed changes in the tab, where the site's token stays.
import { messageOf } from "../link/errors";
import { type TabState, worker } from "../link/messages";
import type { AccountKey, JobKind, SiteAction } from "../link/protocol";
import type { Send, SiteApi } from "../sites/site";

const TOO_MANY_REQUESTS = 429;
const RETRIES = 5;
/** Shorter pauses are only pacing, and not worth a word to the user. */
const NOTABLE_PAUSE_MS = 2000;

export class Jobs {
  private running: AbortController | null = null;
  // Kept across jobs, so that cancelling and resuming cannot jump a rate limit.
  private notBefore = 0;

  constructor(
    private readonly api: SiteApi,
    private readonly account: AccountKey,
    private readonly report: (state: Pick<TabState, "job" | "jobError">) => void,
  ) {}

  cancel(): void {
    this.running?.abort();
    this.running = null;
    this.report({ job: null, jobError: null });
  }

  async start(kind: JobKind): Promise<void> {
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.report({ job: { kind, pausedUntil: null }, jobError: null });
    try {
      await this.run(kind, signal);
      if (!signal.aborted) this.cancel();
    } catch (error) {
      if (!signal.aborted) this.report({ job: null, jobError: messageOf(error) });
    }
  }

  /** Shares the jobs' pacing, since it spends the same allowance. */
  async act(action: SiteAction, signal: AbortSignal): Promise<void> {
    const observation = await this.api.act(action, this.sender(null, signal));
    await worker.change({ type: "observed", account: this.account, observation });
  }

  private async run(kind: JobKind, signal: AbortSignal): Promise<void> {
    const { account } = this;
    let { bookmark } = await worker.call({ type: "bookmark", account, job: kind });
    do {
      const { observation, ...progress } = await this.api.step(kind, bookmark, this.sender(kind, signal));
      signal.throwIfAborted();
      await worker.change({ type: "observed", account, observation, job: { kind, ...progress } });
      bookmark = progress.bookmark;
    } while (bookmark !== null);
  }

  private sender(kind: JobKind | null, signal: AbortSignal): Send {
    return async (url, init) => {
      for (let attempt = 0; attempt < RETRIES; attempt++) {
        await this.waitForTurn(kind, signal);
        const response = await fetch(url, { ...init, signal });
        this.notBefore = Date.now() + this.api.pauseAfter(response);
        if (response.status !== TOO_MANY_REQUESTS) return response;
      }
      throw new Error("The site keeps asking us to slow down. Please try again later.");
    };
  }

  private async waitForTurn(kind: JobKind | null, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const pause = this.notBefore - Date.now();
    if (pause <= 0) return;
    const notable = kind !== null && pause > NOTABLE_PAUSE_MS;
    if (notable) this.report({ job: { kind, pausedUntil: this.notBefore }, jobError: null });
    await new Promise((wake) => setTimeout(wake, pause));
    signal.throwIfAborted();
    if (notable) this.report({ job: { kind, pausedUntil: null }, jobError: null });
  }
}
