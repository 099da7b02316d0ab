import { worker } from "../../link/messages";
import type { ChangeSettings, Settings } from "../../link/protocol";

let saving: Promise<unknown> = Promise.resolve();

/** Each edit starts from what the one before it saved, however quickly it follows. */
export function editSettings(edit: (now: Settings) => Omit<ChangeSettings, "type">): Promise<unknown> {
  const save = async () =>
    worker.call({ type: "change_settings", ...edit(await worker.call({ type: "settings" })) });
  saving = saving.then(save, save);
  return saving;
}
