// What the draft in the site's composer would reveal.
import { useEffect, useState } from "preact/hooks";
import { worker } from "../../link/messages";
import type { AccountKey } from "../../link/protocol";
import type { Draft } from "../../sites/site";
import { useLive, useNotices } from "../hooks";
import { LevelIcon, Notes, Trouble } from "../parts";
import { Finding } from "../report";
import { Shell } from "./shell";

interface Rewrite {
  from: string;
  to: string;
}

export function DraftFrame({ account }: { account: AccountKey }) {
  const [draft, setDraft] = useState<Draft>();
  const [applied, setApplied] = useState<Rewrite>();
  useNotices((notice) => notice.kind === "draft" && setDraft(notice.draft));
  useEffect(() => void worker.relay({ kind: "draft_wanted" }), []);
  const { value: check, error } = useLive(
    async () =>
      draft && { ...(await worker.call({ ...draft, type: "check_draft", account })), text: draft.text },
    JSON.stringify(draft),
  );

  function rewrite(change: Rewrite): void {
    setApplied(change);
    void worker.relay({ kind: "rewrite", ...change });
  }

  const vaguer = check?.vaguer_text;
  const footer =
    applied && applied.to === draft?.text ? (
      <button
        type="button"
        onClick={() => worker.relay({ kind: "rewrite", from: applied.to, to: applied.from })}
      >
        Undo the new wording
      </button>
    ) : (
      check &&
      vaguer && (
        <button type="button" class="primary" onClick={() => rewrite({ from: check.text, to: vaguer })}>
          Use vaguer wording
        </button>
      )
    );
  return (
    <Shell view="draft" title="Before you post" footer={footer}>
      <Trouble message={error && `This draft is not being checked. ${error}`} />
      {!check && !error && <p class="soft">Checking…</p>}
      {check && (
        <div class="stack">
          <h2 class="row" aria-live="polite">
            <LevelIcon level={check.badge.level} />
            {check.badge.label}
          </h2>
          <p class="soft small">{check.audience}</p>
          {check.better_audience && <p class="callout small">{check.better_audience.sentence}</p>}
          <ul class="stack">
            {check.findings.map((finding) => (
              <Finding key={`${finding.fact.attribute} ${finding.fact.value}`} finding={finding}>
                <p class="small">{finding.adds}</p>
              </Finding>
            ))}
          </ul>
          {vaguer && (
            <p class="quote small">
              <span class="soft">Vaguer: </span>
              <bdi>{vaguer}</bdi>
            </p>
          )}
          <Notes notes={check.notes} />
        </div>
      )}
    </Shell>
  );
}
