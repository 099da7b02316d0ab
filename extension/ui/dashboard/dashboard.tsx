import { useState } from "preact/hooks";
import { worker } from "../../link/messages";
import { useCall, useLive } from "../hooks";
import { LinkHelp } from "../link-help";
import { Logo } from "../parts";
import { AccountSwitcher, accountId, Navigation, usePage } from "./navigation";
import { ROUTES } from "./routes";
import "./dashboard.css";

export function Dashboard() {
  const { value: status } = useLive(worker.status);
  const { value: home } = useCall({ type: "home" });
  const page = usePage();
  const [chosen, choose] = useState("");
  const account = home?.accounts.find((each) => accountId(each) === chosen) ?? home?.accounts[0];
  const route = ROUTES[page];
  return (
    <div class="shell">
      <header class="sidebar">
        <p class="brand row">
          <Logo size={28} /> WhoSees
        </p>
        {home && account && <AccountSwitcher accounts={home.accounts} account={account} choose={choose} />}
        <Navigation page={page} />
      </header>
      <main class="page">
        {status && <LinkHelp status={status} />}
        {home && account && route && "Page" in route && (
          <route.Page key={accountId(account)} account={account} home={home} />
        )}
      </main>
    </div>
  );
}
