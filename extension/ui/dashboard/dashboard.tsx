import { useEffect, useRef, useState } from "preact/hooks";
import type { LinkStatus } from "../../link/link";
import { worker } from "../../link/messages";
import { setPreferences } from "../../link/preferences";
import type { AccountView, Home } from "../../link/protocol";
import { useCall, useLive, usePreferences } from "../hooks";
import { LinkHelp } from "../link-help";
import { Logo, Trouble } from "../parts";
import { AccountSwitcher, accountId, useChosenAccount } from "./accounts";
import { PairingStep } from "./guide";
import { Empty, PageHeading, Ready } from "./layout";
import { Navigation, usePage } from "./navigation";
import { ROUTES, type Route } from "./routes";
import { UndoBar } from "./undo";
import "./dashboard.css";
import "./parts.css";

export function Dashboard() {
  const { value: status } = useLive(worker.status);
  const home = useCall({ type: "home" });
  const preferences = usePreferences();
  const [chosen, choose] = useChosenAccount();
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const asked = usePage();
  // The dashboard opens on the guide until the user has left it for a page about their account.
  const page = Object.hasOwn(ROUTES, asked) ? asked : localStorage.getItem("guided") ? "overview" : "start";
  const route = ROUTES[page] as Route;

  useEffect(() => {
    document.title = `${route.label} · WhoSees`;
    setMenuOpen(false);
    main.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [route]);

  useEffect(() => {
    if (home.value?.together && "Page" in route) localStorage.setItem("guided", "yes");
  }, [route, home.value]);

  if (!status || !preferences || chosen === null) return null;
  const { hidden } = preferences;
  const accounts = home.value?.accounts ?? [];
  const account = accounts.find(({ key }) => accountId(key) === chosen) ?? accounts[0];
  return (
    <div class="shell">
      <header class={`sidebar ${menuOpen ? "open" : ""}`}>
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <div class="brand row">
          <Logo size={28} />
          <span class="grow">WhoSees</span>
          <button type="button" class="menu" aria-expanded={menuOpen} onClick={() => setMenuOpen(!menuOpen)}>
            Menu
          </button>
        </div>
        {account && !hidden && <AccountSwitcher accounts={accounts} account={account} choose={choose} />}
        <Navigation page={page} />
        <div class="sidebar-foot stack">
          {!hidden && (
            <button type="button" onClick={() => setPreferences({ hidden: true })}>
              Hide for screen sharing
            </button>
          )}
          <p class="soft small">Nothing here leaves this computer.</p>
        </div>
      </header>
      <main class="page" ref={main} tabIndex={-1}>
        {hidden ? (
          <Hidden />
        ) : status.state !== "connected" ? (
          <Disconnected status={status} />
        ) : (
          <UndoBar key={`${page} ${account && accountId(account.key)}`}>
            <Trouble message={status.trouble} />
            <Ready of={home}>{(home) => <Page route={route} home={home} account={account} />}</Ready>
          </UndoBar>
        )}
      </main>
    </div>
  );
}

function Page({ route, home, account }: { route: Route; home: Home; account?: AccountView }) {
  if ("General" in route) return <route.General home={home} account={account} />;
  if (account) return <route.Page home={home} account={account} />;
  return (
    <>
      <PageHeading title={route.label} />
      <Empty title="No account yet" lead="This page fills in once WhoSees has seen one of your accounts.">
        <div class="row">
          <a class="button primary" href="#start">
            Get started
          </a>
          <a class="button" href="#import">
            Add an export
          </a>
        </div>
      </Empty>
    </>
  );
}

function Hidden() {
  return (
    <>
      <PageHeading title="Hidden for screen sharing" />
      <Empty
        title="Everything is hidden"
        lead="WhoSees shows no finding, score or question, here or on any site."
      >
        <button type="button" class="primary" onClick={() => setPreferences({ hidden: false })}>
          Show again
        </button>
      </Empty>
    </>
  );
}

function Disconnected({ status }: { status: LinkStatus }) {
  if (status.state === "unpaired") return <PairingStep status={status} />;
  return (
    <>
      <PageHeading title="Not connected" />
      <div class="card slim">
        <LinkHelp status={status} />
      </div>
    </>
  );
}
