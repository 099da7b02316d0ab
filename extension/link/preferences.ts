// How the extension behaves on pages. Content scripts can read these, so they hold nothing private.
import { browser } from "wxt/browser";

export interface Preferences {
  prompts: boolean;
  promptsSnoozedUntil: number;
  /** Hides every badge, prompt and score, for screen sharing. */
  hidden: boolean;
}

const DEFAULTS: Preferences = { prompts: true, promptsSnoozedUntil: 0, hidden: false };

export function readPreferences(): Promise<Preferences> {
  return browser.storage.local.get<Preferences>(DEFAULTS);
}

export function setPreferences(changes: Partial<Preferences>): Promise<void> {
  return browser.storage.local.set(changes);
}

/** Calls back now, and after each change until the signal fires. */
export function watchPreferences(use: (preferences: Preferences) => void, signal?: AbortSignal): void {
  const read = () => void readPreferences().then((preferences) => signal?.aborted || use(preferences));
  browser.storage.local.onChanged.addListener(read);
  signal?.addEventListener("abort", () => browser.storage?.local.onChanged.removeListener(read));
  read();
}
