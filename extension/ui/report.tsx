// What one post reveals, in which words, and to whom.
import type { ComponentChildren } from "preact";
import { worker } from "../link/messages";
import type { AccountKey, ItemReport, ReportFinding, Verdict, WishBreach } from "../link/protocol";
import { useAction } from "./hooks";
import { Highlighted, LevelIcon, Notes, Trouble } from "./parts";

export function Report({ account, report }: { account: AccountKey; report: ItemReport }) {
  return (
    <div class="stack">
      <h2 class="row">
        <LevelIcon level={report.badge.level} size={24} />
        {report.badge.label}
      </h2>
      <p class="soft">{report.audience}</p>
      {report.pieces.length > 0 && (
        <blockquote class="quote">
          <Highlighted pieces={report.pieces} />
        </blockquote>
      )}
      <ul class="stack" style="--gap: 14px">
        {report.findings.map((finding) => (
          <Finding key={`${finding.fact.attribute} ${finding.fact.value}`} finding={finding}>
            <Verdicts account={account} item={report.item} finding={finding} />
          </Finding>
        ))}
      </ul>
      <Notes notes={report.notes} />
    </div>
  );
}

export function Finding({ finding, children }: { finding: ReportFinding; children?: ComponentChildren }) {
  const { fact } = finding;
  return (
    <li class={`stack tight ${finding.level}`}>
      <div class="row">
        <h3 class="grow">
          {fact.label}: <bdi>{fact.value_label}</bdi>
        </h3>
        <span class="soft small">{finding.sureness}</span>
      </div>
      {!finding.verdict && <p class="soft small">{fact.harm}</p>}
      {finding.violation && <Breach breach={finding.violation} />}
      {children}
    </li>
  );
}

export function Breach({ breach }: { breach: WishBreach }) {
  return (
    <p class="callout serious small">
      <strong class="toned">{breach.sentence}</strong>
      {breach.including && (
        <>
          <br />
          {breach.anyone && "Among them: "}
          <bdi>{breach.including}</bdi>
        </>
      )}
    </p>
  );
}

function Verdicts({ account, item, finding }: { account: AccountKey; item: string; finding: ReportFinding }) {
  const { act, error } = useAction();
  const { attribute, value } = finding.fact;
  const judge = (verdict: Verdict["verdict"]) => () =>
    act(() =>
      worker.call({
        type: "judge",
        account,
        verdict: { attribute, value, verdict, item: finding.verdict_everywhere ? null : item },
      }),
    );
  return (
    <div class="row wrap small" style="margin-inline-start: -6px">
      <button type="button" class="quiet" onClick={judge(finding.verdict ? null : "wrong")}>
        {finding.verdict ? "Undo" : "This is wrong"}
      </button>
      {finding.verdict ? (
        <span class="soft">
          {finding.verdict === "wrong" ? "You said this is wrong." : "You are fine sharing this."}
        </span>
      ) : (
        <button type="button" class="quiet" onClick={judge("fine")}>
          I'm fine sharing this
        </button>
      )}
      <Trouble message={error} />
    </div>
  );
}
