// What each tab has announced. Session storage outlives the worker, and content scripts cannot read it.
import { browser } from "wxt/browser";
import type { TabState } from "./messages";
import type { AccountKey } from "./protocol";

export async function tabState(tabId: number): Promise<TabState | null> {
  const stored = await browser.storage.session.get<Record<string, TabState>>(String(tabId));
  return stored[tabId] ?? null;
}

export function setTabState(tabId: number, state: TabState | null): Promise<void> {
  return state
    ? browser.storage.session.set({ [tabId]: state })
    : browser.storage.session.remove(String(tabId));
}

export function sameAccount(one: AccountKey, other?: AccountKey | null): boolean {
  return one.site === other?.site && one.id === other.id;
}
