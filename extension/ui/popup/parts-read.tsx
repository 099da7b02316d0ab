// Says so when a site has changed under us, so that reading never stops silently.
import { browser } from "wxt/browser";
import type { TabState } from "../../link/messages";
import { saveFile } from "../save";

export function PartsRead({ tab }: { tab: TabState }) {
  const named = (outcome: string) =>
    Object.entries(tab.parts)
      .flatMap(([part, state]) => (state === outcome ? [part] : []))
      .join(", ");
  const [read, unread] = [named("read"), named("unread")];
  if (!unread)
    return tab.account && !tab.hasApi ? (
      <p class="soft small">Read in this tab as you browse: {read}.</p>
    ) : null;
  const report = {
    version: browser.runtime.getManifest().version,
    site: tab.account?.site,
    replies: tab.diagnostics,
  };
  return (
    <div class="callout mild small stack tight" role="alert">
      <p>
        The site may have changed. <strong>Not read: {unread}.</strong> {read && `Read: ${read}.`}
      </p>
      <p>For a bug report, you can save the outline of what the site sent. It holds no names or words.</p>
      <button
        type="button"
        onClick={() => saveFile("whosees-diagnostic.json", JSON.stringify(report, null, 1))}
      >
        Save diagnostic
      </button>
    </div>
  );
}
