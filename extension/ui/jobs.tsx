// "Map my circles" and "Read my history", which run in a tab of the site.
import { type TabState, worker } from "../link/messages";
import type { JobKind, JobView } from "../link/protocol";
import { Trouble } from "./parts";

const JOBS: Record<JobKind, { label: string; purpose: string; finished: string }> = {
  circles: {
    label: "Map my circles",
    purpose: "Finds your friends and who knows whom",
    finished: "Circles mapped",
  },
  history: { label: "Read my history", purpose: "Checks your older posts", finished: "History read" },
};

interface Props {
  tabId: number;
  tab: TabState;
  jobs: JobView[];
}

export function Jobs(props: Props) {
  return (
    <div class="stack">
      <Job {...props} kind="circles" />
      <Job {...props} kind="history" />
      <Trouble message={props.tab.jobError} />
    </div>
  );
}

function Job({ tabId, tab, jobs, kind }: Props & { kind: JobKind }) {
  const { label, purpose, finished } = JOBS[kind];
  const job = jobs.find((job) => job.kind === kind);
  const underWay = job?.finished ? undefined : job;
  const running = tab.job?.kind === kind;
  const count = underWay
    ? `${underWay.done}${underWay.total ? ` of ${underWay.total}` : " so far"}`
    : "Starting";
  const until =
    running &&
    tab.job?.pausedUntil &&
    new Date(tab.job.pausedUntil).toLocaleTimeString([], { timeStyle: "short" });
  let state = job ? finished : purpose;
  if (running)
    state = until
      ? `${count}. The site asks us to wait until ${until}.`
      : `${count}. Keep the site's tab open.`;
  else if (underWay) state = `Stopped at ${count}`;
  const verb = running ? "Cancel" : underWay ? "Resume" : job ? "Update" : "Start";
  return (
    <section class="stack tight" aria-label={label}>
      <div class="row">
        <div class="grow">
          <h3>{label}</h3>
          <p class="soft small">{state}</p>
        </div>
        <button
          type="button"
          class={job || running ? "" : "primary"}
          aria-label={`${verb}: ${label}`}
          disabled={!running && !!tab.job}
          onClick={() => worker.relay({ kind: "job", start: running ? null : kind }, tabId)}
        >
          {verb}
        </button>
      </div>
      {(running || underWay) && (
        <progress
          aria-label={label}
          max={underWay?.total ?? undefined}
          value={underWay?.total ? underWay.done : undefined}
        />
      )}
    </section>
  );
}
