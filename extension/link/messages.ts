// What pages, frames and the popup say to the worker, and what it tells them.
import { browser } from "wxt/browser";
import type { Draft, ListRow, Part } from "../sites/site";
import type { Request, ResultOf } from "./connection";
import { type Code, LinkError } from "./errors";
import type { LinkStatus } from "./link";
import type { Change } from "./outbox";
import type { AccountKey, JobKind, SiteAction } from "./protocol";

/** What a content script reports about its own tab. It holds no finding. */
export interface TabState {
  /** Known only to the content script and its frames. */
  nonce: string;
  /** Null when nobody is signed in. */
  account: AccountKey | null;
  hasApi: boolean;
  job: { kind: JobKind; pausedUntil: number | null } | null;
  jobError: string | null;
  /** Each part of the site that has come by, and whether all of it could be read. */
  parts: Partial<Record<Part, "read" | "unread">>;
  /** The shapes of the last replies that could not be read, with every value stripped. */
  diagnostics: { part: Part; shape: unknown }[];
}

export type Notice =
  | { kind: "changed" }
  | { kind: "draft"; draft: Draft }
  | { kind: "draft_wanted" }
  | { kind: "rewrite"; from: string; to: string }
  | { kind: "close"; view: FrameView }
  | { kind: "focus_prompt" }
  | { kind: "rows_wanted" }
  | { kind: "rows"; list: string | null; rows: Omit<ListRow, "control">[] }
  /** Places in the last `rows`. */
  | { kind: "tick"; places: number[] }
  | { kind: "ticked"; count: number; stopped: boolean }
  | { kind: "switched_off" }
  | { kind: "job"; start: JobKind | null };

export type FrameView = "post" | "prompt" | "draft" | "lists";

export type Message =
  | { kind: "status" }
  | { kind: "pair"; code: string }
  | { kind: "call"; request: Request }
  | { kind: "change"; change: Change }
  | { kind: "announce"; tab: TabState }
  | { kind: "own_account" }
  | { kind: "open_dashboard"; page: string }
  /** Between a content script and its frames, or from the popup to the tab that it names. */
  | { kind: "relay"; notice: Notice; tabId?: number };

export type Answer = { value: unknown } | { code: Code; message: string };

async function ask<T>(message: Message): Promise<T> {
  const answer: Answer = await browser.runtime.sendMessage(message);
  if ("code" in answer) throw new LinkError(answer.code, answer.message);
  return answer.value as T;
}

export const worker = {
  status: () => ask<LinkStatus>({ kind: "status" }),
  pair: (code: string) => ask<void>({ kind: "pair", code }),
  call: <R extends Request>(request: R) => ask<ResultOf<R>>({ kind: "call", request }),
  change: (change: Change) => ask<void>({ kind: "change", change }),
  announce: (tab: TabState) => ask<void>({ kind: "announce", tab }),
  ownAccount: () => ask<AccountKey>({ kind: "own_account" }),
  openDashboard: (page = "") => ask<void>({ kind: "open_dashboard", page }),
  relay: (notice: Notice, tabId?: number) => ask<void>({ kind: "relay", notice, tabId }),
};

export interface ActMessage {
  account: AccountKey;
  action: SiteAction;
}

/** For the dashboard: has a tab of the site make one change. Resolves once what the site shows is stored. */
export async function actInTab(tabId: number, message: ActMessage): Promise<void> {
  const answer: { error?: string } = await browser.tabs.sendMessage(tabId, message, { frameId: 0 });
  if (answer.error) throw new Error(answer.error);
}

const RECONNECT_MS = 300;

/** Hears notices until the signal fires. After the worker restarts or the page is restored, it hears `changed`. */
export function listen(hear: (notice: Notice) => void, signal: AbortSignal, name = ""): void {
  // With no id, the extension has been updated or removed under this page.
  if (signal.aborted || !browser.runtime?.id) return;
  const port = browser.runtime.connect({ name });
  const lost = new AbortController();
  const untilLost = { signal: lost.signal };
  function reconnect(): void {
    lost.abort();
    setTimeout(() => {
      listen(hear, signal, name);
      if (!signal.aborted) hear({ kind: "changed" });
    }, RECONNECT_MS);
  }
  function stop(): void {
    lost.abort();
    port.disconnect();
  }
  signal.addEventListener("abort", stop, untilLost);
  port.onMessage.addListener(hear);
  port.onDisconnect.addListener(() => {
    void browser.runtime?.lastError;
    if (!lost.signal.aborted) reconnect();
  });
  // Chromium closes the ports of a page that it keeps for back and forward, and tells only the worker.
  window.addEventListener("pagehide", (event) => event.persisted && port.disconnect(), untilLost);
  window.addEventListener("pageshow", (event) => event.persisted && reconnect(), untilLost);
}
