// Everything that is drawn on a page, until the signal fires.
import { listen } from "../link/messages";
import type { Session } from "../sites/site";
import { Badges } from "./badges";
import { Composer } from "./composer";
import { ListEditor } from "./list-editor";
import { Panel } from "./panel";
import { Prompt } from "./prompt";

export function draw(session: Session, nonce: string, signal: AbortSignal): Pick<Badges, "expect"> {
  const panel = new Panel(nonce, signal);
  const badges = new Badges(session, (badge) => panel.toggle(badge), signal);
  const prompt = new Prompt(session.key, nonce, signal);
  const composer = new Composer(session.composer, nonce, signal);
  const lists = session.listEditor && new ListEditor(session.listEditor, nonce, signal);
  const closers = {
    post: () => panel.close(),
    prompt: () => prompt.close(),
    draft: () => composer.dismiss(),
    lists: () => lists?.dismiss(),
  };

  function refresh(): void {
    if (document.hidden) return;
    badges.refresh();
    void prompt.refresh();
  }

  document.addEventListener("visibilitychange", refresh, { signal });
  listen((notice) => {
    if (notice.kind === "changed") refresh();
    else if (notice.kind === "close") closers[notice.view]();
    else if (notice.kind === "focus_prompt") prompt.focus();
    else if (notice.kind === "draft_wanted") composer.resend();
    else if (notice.kind === "rows_wanted") lists?.offerRows();
    else if (notice.kind === "tick") lists?.tick(notice.places);
    else if (notice.kind === "rewrite") composer.rewrite(notice.from, notice.to);
  }, signal);
  return badges;
}
