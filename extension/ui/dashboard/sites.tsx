// The sites that WhoSees may read. A site is switched on exactly when the browser has granted it.
import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { permissionFor } from "../../link/permission";
import type { AccountView } from "../../link/protocol";
import { HOMES } from "../../sites/homes";
import { useAction } from "../hooks";
import { Jobs } from "../jobs";
import { Trouble } from "../parts";
import { sameAccount, useTabStates } from "../tabs";
import { accountName } from "./accounts";
import { Card, OutLink, PageHeading } from "./layout";
import type { GeneralProps } from "./routes";

export function SitesPage({ home }: GeneralProps) {
  return (
    <>
      <PageHeading
        title="Sites"
        lead="WhoSees reads only the sites that you switch on, and only your own account."
      />
      <Card
        title="Switched on"
        lead="Switching a site off stops the reading. What was collected stays until you erase it."
      >
        <SiteList accounts={home.accounts} none="No site is switched on." />
        <AddSite />
      </Card>
      {home.accounts.map((account) => (
        <Card key={accountName(account)} title={accountName(account)}>
          <AccountJobs account={account} />
        </Card>
      ))}
    </>
  );
}

/** Takes what people know their site by: a bare name, a link, or a handle such as @ana@example.social. */
function originOf(typed: string): string {
  const address = typed.trim();
  const url = URL.parse(/^https?:\/\//i.test(address) ? address : `https://${address}`);
  if (!url || !/^[\w-]+(\.[\w-]+)+$/.test(url.hostname))
    throw new Error("That is not a site's address. Type it like this: mastodon.social");
  return url.origin;
}

async function switchOn(origin: string): Promise<void> {
  if (!(await browser.permissions.request(permissionFor(new URL(origin)))))
    throw new Error("The browser did not allow it, so the site stays off.");
}

export function AddSite() {
  const [address, setAddress] = useState("");
  const origins = useOrigins();
  const { act, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    act(async () => {
      await switchOn(originOf(address));
      setAddress("");
    });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row wrap">
        {Object.entries(HOMES).map(([name, origin]) => (
          <button
            type="button"
            key={name}
            disabled={origins?.includes(`${origin}/*`)}
            onClick={() => act(() => switchOn(origin))}
          >
            Switch on {name}
          </button>
        ))}
      </div>
      <div class="field-row">
        <label class="stack tight grow">
          Or your Mastodon server
          <input
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value)}
            placeholder="mastodon.social"
            inputMode="url"
            spellcheck={false}
            required
          />
        </label>
        <button type="submit" class="primary">
          Switch on
        </button>
      </div>
      <p class="soft small">
        Your browser will ask about this site alone. You can also open the site and click the WhoSees button
        in the toolbar.
      </p>
      <Trouble message={error} />
    </form>
  );
}

function useOrigins(): string[] | undefined {
  const [origins, setOrigins] = useState<string[]>();
  useEffect(() => {
    const { permissions } = browser;
    const events = [permissions.onAdded, permissions.onRemoved];
    const read = () => void permissions.getAll().then((granted) => setOrigins(granted.origins ?? []));
    for (const event of events) event.addListener(read);
    read();
    return () => {
      for (const event of events) event.removeListener(read);
    };
  }, []);
  return origins;
}

export function SiteList({ accounts, none }: { accounts: AccountView[]; none?: string }) {
  const origins = useOrigins();
  const { act, error } = useAction();
  if (!origins?.length) return origins && none ? <p class="callout">{none}</p> : null;
  return (
    <ul class="stack" aria-label="Switched-on sites">
      {origins.map((origin) => {
        const url = origin.slice(0, -1);
        const host = url.split("/")[2];
        return (
          <li key={origin} class="callout row wrap">
            <div class="grow roomy">
              <h3>{host}</h3>
              {!accounts.length && (
                <p class="soft small">Now open it and sign in, so that WhoSees finds your account.</p>
              )}
            </div>
            <OutLink url={url}>Open the site</OutLink>
            <button
              type="button"
              aria-label={`Switch off ${host}`}
              onClick={() => act(() => browser.permissions.remove({ origins: [origin] }))}
            >
              Switch off
            </button>
          </li>
        );
      })}
      {error && (
        <li>
          <Trouble message={error} />
        </li>
      )}
    </ul>
  );
}

/** The jobs run in a tab that is signed in to the account. */
export function AccountJobs({ account }: { account: AccountView }) {
  const states = useTabStates();
  if (!states) return null;
  if (account.exports_only)
    return (
      <p>
        WhoSees reads {account.site_label} only from its data export. <a href="#import">Add a newer one</a> to
        check what you have posted since.
      </p>
    );
  const tabs = Object.entries(states).filter(([, tab]) => sameAccount(account.key, tab.account));
  const [tabId, tab] = tabs.find(([, tab]) => tab.job) ?? tabs[0] ?? [];
  if (tab?.hasApi) return <Jobs tabId={Number(tabId)} tab={tab} jobs={account.jobs} />;
  return (
    <div class="row wrap">
      <p class="grow roomy">
        {tab
          ? `On ${account.site_label}, WhoSees reads only what you open yourself. Scroll through your profile and your friends.`
          : `To read more of this account, keep ${account.site_label} open in another tab, switched on and signed in.`}
      </p>
      <OutLink url={account.url}>Open your profile</OutLink>
    </div>
  );
}
