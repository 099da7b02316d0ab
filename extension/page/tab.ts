// Reads one tab of a site for the signed-in account, and tells the worker how that goes.
import { newNonce } from "../link/crypto";
import { LinkError } from "../link/errors";
import { listen, type TabState, worker } from "../link/messages";
import { watchPreferences } from "../link/preferences";
import type { Observation } from "../link/protocol";
import type { Reply, Session } from "../sites/site";
import { draw } from "./drawing";
import { Jobs } from "./jobs";

export class Tab {
  private readonly state: TabState;

  constructor(
    private readonly session: Session | null,
    signal: AbortSignal,
  ) {
    const account = session?.key ?? null;
    this.state = { nonce: newNonce(), account, hasApi: !!session?.api, job: null, jobError: null, unread: 0 };
    this.announce();
    const jobs = session?.api && new Jobs(session.api, session.key, (state) => this.announce(state));
    listen(
      (notice) => {
        if (notice.kind === "job") void (notice.start ? jobs?.start(notice.start) : jobs?.cancel());
      },
      signal,
      this.state.nonce,
    );
    // A page restored by back or forward has been forgotten meanwhile.
    window.addEventListener("pageshow", (event) => event.persisted && this.announce(), { signal });
    signal.addEventListener("abort", () => jobs?.cancel());
    if (!session) return;
    this.observe(session, () => session.readPage());
    this.drawUnlessHidden(session, signal);
  }

  read(reply: Reply): void {
    const { session } = this;
    if (session) this.observe(session, () => session.read(reply));
  }

  private observe(session: Session, read: () => Observation): void {
    const unread = () => this.announce({ unread: this.state.unread + 1 });
    try {
      const observation = read();
      if (Object.values(observation).every((part) => !part || (Array.isArray(part) && !part.length))) return;
      // Trouble with the link is not the page's, and the popup reports it.
      worker
        .change({ type: "observed", account: session.key, observation })
        .catch((error) => error instanceof LinkError && error.code === "bad_input" && unread());
    } catch {
      unread();
    }
  }

  private drawUnlessHidden(session: Session, signal: AbortSignal): void {
    let drawing: AbortController | null = null;
    watchPreferences(({ hidden }) => {
      if (hidden) {
        drawing?.abort();
        drawing = null;
      } else if (!drawing) {
        drawing = new AbortController();
        draw(session, this.state.nonce, AbortSignal.any([signal, drawing.signal]));
      }
    }, signal);
  }

  private announce(changes: Partial<TabState> = {}): void {
    worker.announce(Object.assign(this.state, changes)).catch(() => {});
  }
}
