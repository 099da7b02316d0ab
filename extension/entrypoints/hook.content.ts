import { defineContentScript } from "wxt/utils/define-content-script";
import { hookRequests, hookSockets } from "../page/hook";
import { siteAt } from "../sites";

export default defineContentScript({
  registration: "runtime",
  world: "MAIN",
  main() {
    const site = siteAt(location.hostname);
    if (!site) return;
    hookRequests(site);
    hookSockets(site);
  },
});
