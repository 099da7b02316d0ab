// Which of the user's accounts the pages are about.
import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import type { AccountKey, AccountView } from "../../link/protocol";
import { tabState } from "../../link/tabs";

export function accountId({ site, id }: AccountKey): string {
  return `${site} ${id}`;
}

export function accountName(account: AccountView): string {
  return `${account.site_label}: ${account.handle || account.name}`;
}

/** The account in the tab that the user came from, so that a badge's link opens the right fix plan. */
async function lastUsed(): Promise<string> {
  const tabs = await browser.tabs.query({});
  for (const { id = -1 } of tabs.sort((one, other) => (other.lastAccessed ?? 0) - (one.lastAccessed ?? 0))) {
    const account = (await tabState(id))?.account;
    if (account) return accountId(account);
  }
  return "";
}

export function useChosenAccount(): [string | null, (id: string) => void] {
  const [chosen, setChosen] = useState(sessionStorage.getItem("account"));
  function choose(id: string): void {
    sessionStorage.setItem("account", id);
    setChosen(id);
  }
  useEffect(() => void (chosen || lastUsed().then(choose)), []);
  return [chosen, choose];
}

interface SwitcherProps {
  accounts: AccountView[];
  account: AccountView;
  choose(id: string): void;
}

export function AccountSwitcher({ accounts, account, choose }: SwitcherProps) {
  return (
    <label class="stack tight switcher">
      <span class="soft small">Account</span>
      <select value={accountId(account.key)} onChange={(event) => choose(event.currentTarget.value)}>
        {accounts.map((each) => (
          <option key={accountId(each.key)} value={accountId(each.key)}>
            {accountName(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
