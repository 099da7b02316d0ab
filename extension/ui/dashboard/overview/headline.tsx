import type { ComponentChildren } from "preact";
import type { ScoreSummary } from "../../../link/protocol";
import { Dial, LevelIcon } from "../../parts";

export function Headline({ summary, children }: { summary: ScoreSummary; children?: ComponentChildren }) {
  const { level } = summary;
  const unknown = level === "pending" || level === "not_checked";
  return (
    <section class={`card headline ${level}`} aria-label="Your exposure">
      {unknown ? (
        <LevelIcon level={level} size={72} />
      ) : (
        <Dial exposure={summary.exposure} level={level} size={148} />
      )}
      <div class="stack grow">
        <h2 class="toned">{summary.verdict}</h2>
        <p>{summary.explanation}</p>
        <p class="soft">
          {!unknown && (
            <>
              <strong>Lower is better:</strong> 0 means nothing was found.{" "}
            </>
          )}
          {summary.coverage.sentence}
        </p>
        {children}
      </div>
    </section>
  );
}
