// What the page itself says of the signed-in account.
import { type Json, object } from "../values";
import { id } from "./shapes";

const STATE = "window.__INITIAL_STATE__=";

export const signedIn = (page: Document): string | null =>
  id(/(?:^|;\s*)twid="?u(?:=|%3D)(\d+)/i.exec(page.cookie)?.[1]);

/** Empty when the page carries no such user. The script is read as text and never run. */
export function embeddedUser(page: Document, me: string): Json {
  const script = [...page.scripts].map((one) => one.textContent).find((code) => code.startsWith(STATE));
  if (!script) return {};
  const end = script.lastIndexOf("};window.__META_DATA__");
  const state = object(JSON.parse(script.slice(STATE.length, (end < 0 ? script.lastIndexOf("}") : end) + 1)));
  return object(object(object(object(state.entities).users).entities)[me]);
}
