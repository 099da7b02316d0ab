// One import, from the drop to the last saved post. It outlives the page, which is drawn anew when an account appears.
import { useEffect, useState } from "preact/hooks";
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
}

let current: Run = {};
let stage: Stage = { name: "waiting" };
const watchers = new Set<(stage: Stage) => void>();

export function useStage(): Stage {
  const [, redraw] = useState(stage);
  useEffect(() => {
    watchers.add(redraw);
    redraw(stage);
    return () => watchers.delete(redraw);
  }, []);
  return stage;
}

/** What a stopped run still has to say is dropped. */
function show(run: Run, next: Stage): void {
  if (run !== current) return;
  stage = next;
  for (const watcher of watchers) watcher(next);
}

const fail = (run: Run) => (error: unknown) => show(run, { name: "waiting", error: messageOf(error) });

export function stop(): void {
  const { job } = current;
  current = {};
  if (job) void worker.call({ type: "import_cancel", job }).catch(() => {});
  show(current, { name: "waiting" });
}

export function start(choice: Promise<Dropped[]>): void {
  stop();
  show(current, { name: "reading", share: 0 });
  read(current, choice).catch(fail(current));
}

async function read(run: Run, choice: Promise<Dropped[]>): Promise<void> {
  const files = await choice;
  const [first, ...rest] = files.map(({ path, file }) => ({ path, size: file.size }));
  if (!first) throw new Error("There is no file in that. Choose the zip that the site sent you.");
  if (new Blob([JSON.stringify(rest)]).size > LONGEST_LIST)
    throw new Error("That folder has too many files for this page. Choose the zip instead.");
  if (run !== current) return;
  let state = await worker.call({ type: "import_open", files: [first, ...rest] });
  const job = state.job;
  run.job = job;
  while (run === current) {
    if (state.preview) return show(run, { name: "confirming", preview: state.preview });
    show(run, { name: "reading", share: state.share });
    const data = state.wanted && (await readRange(files, state.wanted));
    state = await worker.call({ type: "import_step", job, data });
  }
  await worker.call({ type: "import_cancel", job });
}

export function confirm(account: AccountKey, usual: UsualAudience["scope"] | null): void {
  const run = current;
  if (stage.name !== "confirming" || !run.job) return;
  const { preview } = stage;
  show(run, { name: "saving", share: 0 });
  worker
    .call({ type: "import_confirm", job: run.job, destination: account, usual_audience: usual })
    .then(({ sentence }) => show(run, { name: "done", sentence, preview, account }), fail(run));
  // Its last question can fail, because the job has ended by then.
  followSaving(run, run.job).catch(() => {});
}

async function followSaving(run: Run, job: string): Promise<void> {
  const isSaving = () => run === current && stage.name === "saving";
  while (isSaving()) {
    const { share, preview } = await worker.call({ type: "import_step", job });
    if (isSaving() && !preview) show(run, { name: "saving", share });
  }
}
