// Who is signed in. Someone acting as a Page is not the user.
import { label, object } from "../values";
import { numericId } from "./ids";
import { callsIn } from "./wire";

export interface Me {
  id: string;
  name: string;
}

export function signedIn(page: Document): Me | null {
  const [call] = callsIn(page, "CurrentUserInitialData");
  const user = object(call?.[2]);
  const id = numericId(user.USER_ID);
  if (!id || (user.ACCOUNT_ID ?? id) !== id || !cookiesAllow(page, id)) return null;
  return { id, name: label(user.NAME) };
}

/** Another tab can change the account, or start acting as a Page, while this one stays open. */
export function cookiesAllow(page: Document, id: string): boolean {
  return [...page.cookie.matchAll(/(?:^|; )[ci]_user=(\d+)/g)].every(([, user]) => user === id);
}
