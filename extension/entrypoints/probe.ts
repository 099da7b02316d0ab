// The popup runs this in the tab in front, so that it offers to switch on only a site that we can read.
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { siteAt } from "../sites";

export default defineUnlistedScript(() => {
  const site = siteAt(location.hostname);
  return site?.recognises(document) ? site.label : null;
});
