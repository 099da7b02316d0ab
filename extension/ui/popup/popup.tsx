import type { LinkStatus } from "../../link/link";
import { worker } from "../../link/messages";
import { setPreferences } from "../../link/preferences";
import { useCall, useLive, usePreferences } from "../hooks";
import { LinkHelp } from "../link-help";
import { Logo, Trouble } from "../parts";
import { Score } from "./score";
import { ThisSite } from "./this-site";
import "./popup.css";

const LINK_WORDS: Record<LinkStatus["state"], string> = {
  connected: "Connected",
  stopped: "Companion stopped",
  unpaired: "Not paired",
  not_paired: "Not paired",
  version: "Update needed",
};

export function Popup() {
  const { value: status } = useLive(worker.status);
  const { value: home, error } = useCall({ type: "home" });
  const preferences = usePreferences();
  if (!status || !preferences) return null;
  const connected = status.state === "connected";
  const asking = preferences.prompts && preferences.promptsSnoozedUntil < Date.now();
  return (
    <>
      <header class="row">
        <Logo />
        <h1 class="grow">WhoSees</h1>
        <span class={`pill ${connected ? "nothing" : "mild"}`} role="status">
          {LINK_WORDS[status.state]}
        </span>
      </header>
      <main>
        <div>
          <LinkHelp status={status} />
          {connected && <Trouble message={error} />}
        </div>
        {preferences.hidden ? (
          <p>Everything is hidden, for screen sharing.</p>
        ) : (
          connected &&
          home && (
            <>
              {home.together && <Score summary={home.together.summary} />}
              <ThisSite accounts={home.accounts} />
            </>
          )
        )}
      </main>
      <footer class="row">
        <label class="row grow small">
          <input
            type="checkbox"
            checked={asking}
            onChange={() => setPreferences({ prompts: !asking, promptsSnoozedUntil: 0 })}
          />
          Ask me questions
        </label>
        <button type="button" class="quiet" onClick={() => setPreferences({ hidden: !preferences.hidden })}>
          {preferences.hidden ? "Show again" : "Hide all"}
        </button>
        <button type="button" onClick={() => worker.openDashboard()}>
          Open dashboard
        </button>
      </footer>
    </>
  );
}
