// The tab in front: switching its site on or off, and reading more of it.
import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { permissionFor } from "../../link/permission";
import type { AccountView } from "../../link/protocol";
import { useAction } from "../hooks";
import { Jobs } from "../jobs";
import { Trouble } from "../parts";
import { sameAccount, useTabStates } from "../tabs";
import { PartsRead } from "./parts-read";

interface FrontTab {
  id: number;
  host: string;
  permission: { origins: string[] };
  on: boolean;
}

/** Null unless it is a site that we can read. Opening the popup is what lets us look. */
async function frontTab(): Promise<FrontTab | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined || !tab.url?.startsWith("http")) return null;
  const site = new URL(tab.url);
  const permission = permissionFor(site);
  const on = await browser.permissions.contains(permission);
  const readable =
    on ||
    (await browser.scripting.executeScript({ target: { tabId: tab.id }, files: ["/probe.js"] }))[0]?.result;
  return readable ? { id: tab.id, host: site.host, permission, on } : null;
}

export function ThisSite({ accounts }: { accounts: AccountView[] }) {
  const [front, setFront] = useState<FrontTab | null>();
  const states = useTabStates();
  const { act, error } = useAction();
  const look = () => frontTab().then(setFront, () => setFront(null));
  useEffect(() => void look(), []);
  if (front === undefined || !states) return null;
  if (!front) {
    return (
      <p class="soft">
        To check an account, open your social network in this window and click the WhoSees button there.
      </p>
    );
  }
  if (!front.on) {
    return (
      <section class="stack">
        <button
          type="button"
          class="primary"
          onClick={() => act(() => browser.permissions.request(front.permission).then(look))}
        >
          Switch on for {front.host}
        </button>
        <p class="soft small">Your browser will ask about this site alone. The page then reloads.</p>
        <Trouble message={error} />
      </section>
    );
  }
  const tab = states[front.id];
  const account = accounts.find(({ key }) => sameAccount(key, tab?.account));
  return (
    <section class="stack" style="--gap: 6px" aria-label="This site">
      {!tab && <p>Reload the page so that WhoSees can read it.</p>}
      {tab && !tab.account && <p>Sign in to the site. WhoSees only checks your own account.</p>}
      {tab?.hasApi && account && <Jobs tabId={front.id} tab={tab} jobs={account.jobs} />}
      {tab && <PartsRead tab={tab} />}
      <Trouble message={error} />
      <div class="row soft small">
        <span class="grow clip">On for {front.host}</span>
        <button
          type="button"
          class="quiet"
          onClick={() => act(() => browser.permissions.remove(front.permission).then(look))}
        >
          Switch off
        </button>
      </div>
    </section>
  );
}
