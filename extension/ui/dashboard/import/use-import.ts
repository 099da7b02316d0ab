// One import, from the drop to the last saved post.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../link/errors";
import { worker } from "../../../link/messages";
import type { AccountKey, ExportPreview, UsualAudience } from "../../../link/protocol";
import { type Dropped, readRange } from "./dropped";

// The list of files must fit in one message to the companion.
const LONGEST_LIST = 14_000_000;

export type Stage =
  | { name: "waiting"; error?: string }
  | { name: "reading" | "saving"; share: number }
  | { name: "confirming"; preview: ExportPreview }
  | { name: "done"; sentence: string; preview: ExportPreview; account: AccountKey };

interface Run {
  job?: string;
  saving?: boolean;
}

export function useImport() {
  const [stage, setStage] = useState<Stage>({ name: "waiting" });
  const current = useRef<Run>({});

  function stop(): void {
    const { job } = current.current;
    current.current = {};
    if (job) void worker.call({ type: "import_cancel", job }).catch(() => {});
    setStage({ name: "waiting" });
  }

  // Saving needs nothing more from this page, so it goes on when the user leaves.
  useEffect(() => () => void (current.current.saving || stop()), []);

  function follow(run: Run, work: Promise<Stage | undefined>): void {
    work
      .catch((error): Stage => ({ name: "waiting", error: messageOf(error) }))
      .then((next) => next && current.current === run && setStage(next));
  }

  async function read(run: Run, choice: Promise<Dropped[]>): Promise<Stage | undefined> {
    const files = await choice;
    const listed = files.map(({ path, file }) => ({ path, size: file.size }));
    if (!files.length) throw new Error("There is no file in that. Choose the zip that the site sent you.");
    if (new Blob([JSON.stringify(listed)]).size > LONGEST_LIST)
      throw new Error("That folder has too many files for this page. Choose the zip instead.");
    let state = await worker.call({ type: "import_open", files: listed });
    const job = state.job;
    run.job = job;
    while (current.current === run) {
      if (state.preview) return { name: "confirming", preview: state.preview };
      setStage({ name: "reading", share: state.share });
      const data = state.wanted && (await readRange(files, state.wanted));
      state = await worker.call({ type: "import_step", job, data });
    }
    await worker.call({ type: "import_cancel", job });
  }

  async function showSaving(run: Run, job: string): Promise<void> {
    while (run.saving) {
      const { share, preview } = await worker.call({ type: "import_step", job });
      if (run.saving && !preview && current.current === run) setStage({ name: "saving", share });
    }
  }

  function start(choice: Promise<Dropped[]>): void {
    stop();
    setStage({ name: "reading", share: 0 });
    follow(current.current, read(current.current, choice));
  }

  function confirm(account: AccountKey, usual: UsualAudience["scope"] | null): void {
    const run = current.current;
    if (stage.name !== "confirming" || !run.job) return;
    run.saving = true;
    setStage({ name: "saving", share: 0 });
    const saved = worker
      .call({ type: "import_confirm", job: run.job, destination: account, usual_audience: usual })
      .finally(() => {
        run.saving = false;
      });
    follow(
      run,
      saved.then(({ sentence }) => ({ name: "done", sentence, preview: stage.preview, account })),
    );
    // The last of these fails, because the job has ended by then.
    showSaving(run, run.job).catch(() => {});
  }

  return { stage, start, confirm, stop };
}
