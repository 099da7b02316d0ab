import { defineContentScript } from "wxt/utils/define-content-script";
import { listen } from "../link/messages";
import { type Heard, hearReplies } from "../page/replies";
import { Tab } from "../page/tab";
import { siteAt } from "../sites";

export default defineContentScript({
  registration: "runtime",
  noScriptStartedPostMessage: true,
  main(context) {
    const site = siteAt(location.hostname);
    if (!site) return;
    // The context ends when a newer copy of this script starts, or when the user switches the site off.
    const { signal } = context;
    listen((notice) => notice.kind === "switched_off" && context.abort(), signal, "switch");

    const early: Heard[] = [];
    let read = (reply: Heard): unknown => early.push(reply);
    hearReplies((reply) => read(reply), signal);
    const isLate = document.readyState !== "loading";
    const start = () => {
      if (!site.recognises(document)) return context.abort();
      const tab = new Tab(site, signal, isLate);
      read = (reply) => tab.read(reply);
      early.splice(0).forEach(read);
    };
    if (isLate) start();
    else document.addEventListener("DOMContentLoaded", start, { signal });
  },
});
