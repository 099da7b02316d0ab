// The number on the toolbar button.
import { browser } from "wxt/browser";
import type { Link } from "../link/link";
import { readPreferences } from "../link/preferences";
import { LEVELS, points } from "../ui/levels";

export async function updateToolbar(link: Link): Promise<void> {
  const { text, colour, title } = await describe(link);
  await Promise.all([
    browser.action.setBadgeText({ text }),
    browser.action.setBadgeBackgroundColor({ color: colour }),
    browser.action.setBadgeTextColor({ color: "#fff" }),
    browser.action.setTitle({ title }),
  ]);
}

async function describe(link: Link) {
  const colour = LEVELS.not_checked.colour;
  if ((await readPreferences()).hidden) return { text: "", colour, title: "WhoSees is hidden" };
  const home = await link.call({ type: "home" }).catch(() => null);
  if (!home) return { text: "!", colour, title: "WhoSees is not connected. Click to see why." };
  if (!home.together) return { text: "", colour, title: "WhoSees" };
  const { exposure, level } = home.together.summary;
  const text = String(points(exposure));
  return { text, colour: LEVELS[level].colour, title: `WhoSees: exposure ${text} of 100. Lower is better.` };
}
