// What each tab has announced. Session storage outlives the worker, and content scripts cannot read it.
import { browser } from "wxt/browser";
import type { TabState } from "./messages";
import type { AccountKey } from "./protocol";

export async function tabState(tabId: number): Promise<TabState | null> {
  const stored = await browser.storage.session.get<Record<string, TabState>>(String(tabId));
  return stored[tabId] ?? null;
}

// One write at a time: a page that leaves must not wipe what the tab's next page has just announced.
let writing: Promise<unknown> = Promise.resolve();

function inTurn(write: () => Promise<void>): Promise<void> {
  const written = writing.then(write);
  writing = written.catch(() => {});
  return written;
}

export function setTabState(tabId: number, state: TabState): Promise<void> {
  return inTurn(() => browser.storage.session.set({ [tabId]: state }));
}

/** Only if the state is still that of the page with this nonce. */
export function forgetTab(tabId: number, nonce: string): Promise<void> {
  return inTurn(async () => {
    if ((await tabState(tabId))?.nonce === nonce) await browser.storage.session.remove(String(tabId));
  });
}

export function sameAccount(one: AccountKey, other?: AccountKey | null): boolean {
  return one.site === other?.site && one.id === other.id;
}
