import { setPreferences } from "../../link/preferences";
import type { AccountKey } from "../../link/protocol";
import { Questions } from "../question";
import { Shell } from "./shell";

const DAY_MS = 24 * 60 * 60 * 1000;

export function PromptFrame({ account }: { account: AccountKey }) {
  const actions = (
    <>
      <button
        type="button"
        class="quiet"
        data-always
        onClick={() => setPreferences({ promptsSnoozedUntil: Date.now() + DAY_MS })}
      >
        Snooze a day
      </button>
      <button type="button" class="quiet" data-always onClick={() => setPreferences({ prompts: false })}>
        Turn off
      </button>
    </>
  );
  return (
    <Shell view="prompt" title="WhoSees" actions={actions}>
      <Questions account={account} ownsWindow />
    </Shell>
  );
}
