// `whosees demo` loads a copy of the extension that is granted the sample site and carries a pairing code.
import { browser } from "wxt/browser";
import type { Link } from "../link/link";

/** False for an ordinary install. */
export async function applyDemoPreset(link: Link): Promise<boolean> {
  if (!browser.runtime.getManifest().host_permissions?.length) return false;
  const preset: { code: string; url: string } = await (await fetch("/demo.json")).json();
  await link.pair(preset.code);
  const [tab] = await browser.tabs.query({});
  await (tab?.id
    ? browser.tabs.update(tab.id, { url: preset.url })
    : browser.tabs.create({ url: preset.url }));
  return true;
}
