import { browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { Link } from "../link/link";
import { permissionFor } from "../link/permission";
import { readPreferences, setPreferences, watchPreferences } from "../link/preferences";
import { registerScripts, rejoinOpenTabs, switchedOn } from "../worker/injection";
import { Listeners } from "../worker/listeners";
import { applyDemoPreset } from "../worker/preset";
import { route } from "../worker/router";
import { updateToolbar } from "../worker/toolbar";

// An idle worker is stopped after 30 s.
const KEEP_AWAKE_MS = 20_000;
const RETRY_MS = 2_000;
const TOOLBAR_MS = 500;

export default defineBackground(() => {
  const listeners = new Listeners();
  let toolbarIsDue = false;
  const changed = () => {
    listeners.tell({ kind: "changed" });
    if (toolbarIsDue) return;
    toolbarIsDue = true;
    setTimeout(() => {
      toolbarIsDue = false;
      void updateToolbar(link);
    }, TOOLBAR_MS);
  };
  const link = new Link(changed);
  route(link, listeners);
  browser.runtime.onConnect.addListener((port) => listeners.add(port));
  watchPreferences(() => void updateToolbar(link));

  setInterval(() => listeners.any && browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  setInterval(() => listeners.any && link.isWorthRetrying && link.flush(), RETRY_MS);
  // With no page open, this is what delivers the outbox once the companion is back.
  void browser.alarms.create("deliver", { periodInMinutes: 5 });
  browser.alarms.onAlarm.addListener(() => void link.flush());
  browser.runtime.onStartup.addListener(() => void registerScripts());

  browser.permissions.onAdded.addListener(({ origins = [] }) => void switchedOn(origins));
  browser.permissions.onRemoved.addListener(async () => {
    await registerScripts();
    listeners.tell(
      { kind: "switched_off" },
      async (sender) =>
        sender.role === "content" && !(await browser.permissions.contains(permissionFor(sender.url))),
    );
  });

  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    await registerScripts();
    await rejoinOpenTabs();
    if (reason === "install" && !(await applyDemoPreset(link))) await browser.runtime.openOptionsPage();
  });

  browser.commands.onCommand.addListener(async (command, tab) => {
    if (command === "hide") await setPreferences({ hidden: !(await readPreferences()).hidden });
    else
      listeners.tell(
        { kind: "focus_prompt" },
        (sender) => sender.role === "content" && sender.tabId === tab?.id,
      );
  });
});
