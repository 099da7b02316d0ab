import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import type { TabState } from "../link/messages";

export { sameAccount } from "../link/tabs";

/** What each open tab of a switched-on site has announced, by tab id. */
export function useTabStates(): Record<string, TabState> | undefined {
  const [states, setStates] = useState<Record<string, TabState>>();
  useEffect(() => {
    const { session } = browser.storage;
    const read = () => void session.get<Record<string, TabState>>(null).then(setStates);
    session.onChanged.addListener(read);
    read();
    return () => session.onChanged.removeListener(read);
  }, []);
  return states;
}
