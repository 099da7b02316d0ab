// Who may ask the worker for what. A content script runs beside a site's own code, so it is trusted least.
import { type Browser, browser } from "wxt/browser";
import type { Message } from "../link/messages";
import type { AccountKey } from "../link/protocol";
import { tabState } from "../link/tabs";
import { siteAt } from "../sites";

export type Sender =
  | { role: "own_page" }
  | { role: "content"; tabId: number; url: URL }
  | { role: "frame"; tabId: number; account: AccountKey };

const ALLOWED = {
  content: ["announce", "relay", "observed", "badges", "prompt_due", "bookmark"],
  frame: [
    "own_account",
    "relay",
    "open_dashboard",
    "answered",
    "undone",
    "question",
    "post_report",
    "judge",
    "check_draft",
    "list_plan",
    "rows_to_tick",
  ],
};

/** Null for a frame that no content script of ours put there. */
export async function identify(sender: Browser.runtime.MessageSender): Promise<Sender | null> {
  if (!sender.url) return null;
  const url = new URL(sender.url);
  const tabId = sender.tab?.id;
  if (url.protocol !== location.protocol) {
    return tabId !== undefined && sender.frameId === 0 ? { role: "content", tabId, url } : null;
  }
  if (sender.id !== browser.runtime.id) return null;
  if (url.pathname !== "/frame.html") return sender.frameId ? null : { role: "own_page" };
  if (tabId === undefined) return null;
  const tab = await tabState(tabId);
  return tab?.account && tab.nonce === url.searchParams.get("nonce")
    ? { role: "frame", tabId, account: tab.account }
    : null;
}

export function permits(sender: Sender, message: Message): boolean {
  if (sender.role === "own_page") return true;
  const inner = message.kind === "call" ? message.request : message.kind === "change" ? message.change : null;
  if (!ALLOWED[sender.role].includes(inner?.type ?? message.kind)) return false;
  if (message.kind === "announce") return !message.tab.account || isAbout(sender, message.tab.account);
  return !inner || ("account" in inner && !!inner.account && isAbout(sender, inner.account));
}

function isAbout(sender: Exclude<Sender, { role: "own_page" }>, key: AccountKey): boolean {
  if (sender.role === "frame") return key.site === sender.account.site && key.id === sender.account.id;
  return siteAt(sender.url.hostname)?.holds(key, sender.url) ?? false;
}
