// A site is switched on exactly when its permission is granted.
import { browser } from "wxt/browser";

const PAGE_SCRIPT = "/content-scripts/page.js";
const SCRIPTS = [
  { id: "hook", js: ["/content-scripts/hook.js"], world: "MAIN" as const },
  { id: "page", js: [PAGE_SCRIPT], world: "ISOLATED" as const },
];

let registering: Promise<unknown> = Promise.resolve();

export function registerScripts(): Promise<unknown> {
  const register = async () => {
    const { origins: matches = [] } = await browser.permissions.getAll();
    await browser.scripting.unregisterContentScripts();
    if (!matches.length) return;
    await browser.scripting.registerContentScripts(
      SCRIPTS.map((script) => ({ ...script, matches, runAt: "document_start" })),
    );
  };
  registering = registering.then(register, register);
  return registering;
}

/** The hook must be there before the page asks for its posts, so the tab in front is reloaded. */
export async function switchedOn(origins: string[]): Promise<void> {
  await registerScripts();
  for (const { id } of await tabsAt(origins, true)) if (id !== undefined) await browser.tabs.reload(id);
}

/** After an update, open tabs still have their hook but have lost their content script. */
export async function rejoinOpenTabs(): Promise<void> {
  const { origins = [] } = await browser.permissions.getAll();
  const tabs = await tabsAt(origins);
  await Promise.allSettled(
    tabs.map(({ id = -1 }) =>
      browser.scripting.executeScript({ target: { tabId: id }, files: [PAGE_SCRIPT] }),
    ),
  );
}

async function tabsAt(origins: string[], active?: boolean) {
  return origins.length ? browser.tabs.query({ url: origins, active }) : [];
}
