// Reads a tab for one signed-in account, and tells the worker how that goes.
import { browser } from "wxt/browser";
import { newNonce } from "../link/crypto";
import { LinkError, messageOf } from "../link/errors";
import { type ActMessage, listen, type TabState, worker } from "../link/messages";
import { watchPreferences } from "../link/preferences";
import type { Observation } from "../link/protocol";
import { sameAccount } from "../link/tabs";
import type { Part, Session } from "../sites/site";
import { draw } from "./drawing";
import { Jobs } from "./jobs";
import type { Heard } from "./replies";
import { shapeOf } from "./shape";

const DIAGNOSTICS_KEPT = 5;

export class Visit {
  private readonly state: TabState;
  private badges: ReturnType<typeof draw> | null = null;

  constructor(
    private readonly session: Session | null,
    private readonly signal: AbortSignal,
    isPageOld: boolean,
  ) {
    const account = session?.key ?? null;
    this.state = {
      nonce: newNonce(),
      account,
      hasApi: !!session?.api,
      job: null,
      jobError: null,
      parts: {},
      diagnostics: [],
    };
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
    if (!session) return;
    if (jobs) this.takeOrders(session, jobs);
    this.observe(session, "profile", "", () => {
      const carried = session.readPage();
      // The anchors need it, but sending it again would undo what has changed since the page loaded.
      return isPageOld ? {} : carried;
    });
    this.drawUnlessHidden(session);
  }

  read(reply: Heard): void {
    const { session } = this;
    if (session) this.observe(session, reply.part, reply.body, () => session.read(reply));
  }

  private observe(session: Session, part: Part, body: string, read: () => Observation): void {
    const unread = () => this.note({ [part]: "unread" }, body);
    try {
      const observation = read();
      this.note({ [part]: "read", ...session.lastParts?.() }, body);
      if (Object.values(observation).every((seen) => !seen || (Array.isArray(seen) && !seen.length))) return;
      // Trouble with the link is not the page's, and the popup reports it.
      const stored = worker
        .change({ type: "observed", account: session.key, observation })
        .catch((error) => error instanceof LinkError && error.code === "bad_input" && unread());
      if (observation.posts?.length) this.badges?.expect(observation.posts, stored);
    } catch {
      unread();
    }
  }

  /** A part stays unread once any of it was missed. */
  private note(outcomes: TabState["parts"], body: string): void {
    for (const [part, outcome] of Object.entries(outcomes) as [Part, "read" | "unread"][]) {
      if (outcome === "read" && this.state.parts[part]) continue;
      const added = outcome === "unread" ? [{ part, shape: shapeOf(body) }] : [];
      this.announce({
        parts: { ...this.state.parts, [part]: outcome },
        diagnostics: [...this.state.diagnostics, ...added].slice(-DIAGNOSTICS_KEPT),
      });
    }
  }

  private takeOrders(session: Session, jobs: Jobs): void {
    const obey = (
      { account, action }: ActMessage,
      _: unknown,
      respond: (answer: { error?: string }) => void,
    ) => {
      const acting =
        sameAccount(session.key, account) && session.isCurrent?.() !== false
          ? jobs.act(action, this.signal)
          : Promise.reject(new Error("That tab is signed in to another account now."));
      acting.then(
        () => respond({}),
        (error) => respond({ error: messageOf(error) }),
      );
      return true;
    };
    browser.runtime.onMessage.addListener(obey);
    this.signal.addEventListener("abort", () => {
      jobs.cancel();
      browser.runtime?.onMessage.removeListener(obey);
    });
  }

  private drawUnlessHidden(session: Session): void {
    let drawing: AbortController | null = null;
    watchPreferences(({ hidden }) => {
      if (hidden) {
        drawing?.abort();
        drawing = this.badges = null;
      } else if (!drawing) {
        drawing = new AbortController();
        this.badges = draw(session, this.state.nonce, AbortSignal.any([this.signal, drawing.signal]));
      }
    }, this.signal);
  }

  private announce(changes: Partial<TabState> = {}): void {
    if (!this.signal.aborted) worker.announce(Object.assign(this.state, changes)).catch(() => {});
  }
}
