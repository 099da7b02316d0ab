// The research behind the score, for the curious.
import type { AccountKey, PaperScores, ValueNode } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { points } from "../../levels";
import { Quote } from "../evidence";
import { Disclosure, Figures, Ready } from "../layout";
import { Pager, usePages } from "../pager";

export function PaperNumbers({ paper, value }: { paper: PaperScores; value?: ValueNode }) {
  const figures = {
    "Privacy score": paper.privacy_score.toFixed(3),
    Visibility: paper.visibility.toFixed(2),
    "Widest audience": paper.visibility_label,
    "Your control": paper.control.toFixed(2),
  };
  const ofValue = value && {
    Confidence: value.confidence.toFixed(2),
    Sensitivity: value.sensitivity.toFixed(2),
    "People who saw it, roughly": value.actual_audience,
    Source: value.declared ? "Declared" : "Inferred",
  };
  return (
    <Disclosure summary="For the curious: the paper's numbers">
      <Figures of={{ ...figures, ...ofValue }} />
      <p class="soft small">
        As the PScore paper defines them, from 0 to 1. It takes averages, so one grave finding can look small
        here. Your exposure does not.
      </p>
    </Disclosure>
  );
}

export function PublishedScores({ account }: { account: AccountKey }) {
  const pages = usePages(5);
  const scores = useCall({ type: "published_scores", account, page: pages.page });
  return (
    <Ready of={scores}>
      {({ privacy_score, privacy_quotient, maximum, privacy_index, leakage, leaking_posts }) => (
        <>
          <p class="soft">Other researchers' ways to measure the same thing. For each, lower is better.</p>
          <Figures
            of={{
              "Liu and Terzi's score, from your profile": `${privacy_score.toFixed(2)} of ${maximum.toFixed(1)}`,
              "Privacy Quotient, from your posts": `${privacy_quotient.toFixed(2)} of ${maximum.toFixed(1)}`,
              "Privacy Index: the share that is public": `${points(privacy_index)}%`,
            }}
          />
          {leaking_posts > 0 && <h2>Each post's share of the leakage</h2>}
          <ul class="stack">
            {leakage.map(({ excerpt, leakage }) => (
              <li key={excerpt.item} class="leakage">
                <strong>{(100 * leakage).toFixed(1)}%</strong>
                <Quote excerpt={excerpt} />
              </li>
            ))}
          </ul>
          <Pager pages={pages} total={leaking_posts} />
        </>
      )}
    </Ready>
  );
}
