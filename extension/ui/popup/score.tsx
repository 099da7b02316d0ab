import type { Leak, ScoreSummary } from "../../link/protocol";
import { points } from "../levels";
import { Dial, LevelIcon, Meter } from "../parts";

export function Score({ summary }: { summary: ScoreSummary }) {
  return (
    <>
      <section class="stack" aria-label="Your score">
        <div class="row" style="gap: 14px">
          <Dial exposure={summary.exposure} level={summary.level} size={84} />
          <div class="stack tight grow">
            <h2 class={`toned ${summary.level}`}>{summary.verdict}</h2>
            <p class="small">Lower is better: 0 means nothing was found.</p>
            <p class="soft small">{summary.coverage.sentence}</p>
          </div>
        </div>
        <ul class="dimensions" aria-label="Exposure by kind">
          {summary.dimensions.map(({ id, label, exposure, level }) => (
            <li key={id} class={level}>
              <div class="row">
                <span class="grow clip" title={label}>
                  {label}
                </span>
                <strong>{points(exposure)}</strong>
              </div>
              <Meter share={exposure} />
            </li>
          ))}
        </ul>
      </section>
      {summary.worst.length > 0 && (
        <ol class="stack" style="--gap: 6px" aria-label="Worst leaks">
          {summary.worst.map((leak) => (
            <WorstLeak key={`${leak.fact.attribute} ${leak.fact.value}`} leak={leak} />
          ))}
        </ol>
      )}
    </>
  );
}

function WorstLeak({ leak }: { leak: Leak }) {
  const url = leak.example?.url;
  return (
    <li class="row">
      <LevelIcon level={leak.level} />
      <div class="grow">
        <p class="clip">
          <strong>{leak.fact.label}:</strong> <bdi>{leak.fact.value_label}</bdi>
        </p>
        <p class="soft small clip" title={leak.violation?.sentence}>
          {leak.violation?.sentence ?? `Who can see it: ${leak.audience}`}
        </p>
      </div>
      {url && (
        <a
          class="small"
          href={url}
          target="_blank"
          rel="noreferrer"
          aria-label={`Open where it shows: ${leak.fact.label}`}
        >
          Open
        </a>
      )}
    </li>
  );
}
