// A fact, the words that give it away, and the user's verdict on them.
import type { ComponentChildren } from "preact";
import { worker } from "../../link/messages";
import type { AccountKey, Excerpt, FactLabel, SupportRow, Verdict, Viewer } from "../../link/protocol";
import { useCall } from "../hooks";
import { Highlighted } from "../parts";
import { OutLink, Ready } from "./layout";
import { Pager, usePages } from "./pager";
import { useUndoable } from "./undo";
import { dateOf } from "./wording";

export function FactName({ fact }: { fact: FactLabel }) {
  return (
    <>
      {fact.label}: <bdi>{fact.value_label}</bdi>
    </>
  );
}

export function Quote({ excerpt, children }: { excerpt: Excerpt; children?: ComponentChildren }) {
  const about = [excerpt.source, excerpt.created_at && dateOf(excerpt.created_at), excerpt.audience];
  return (
    <figure class="excerpt stack">
      <blockquote dir="auto">
        <Highlighted pieces={excerpt.pieces} />
      </blockquote>
      <figcaption class="row wrap small">
        <span class="soft grow source">{about.filter(Boolean).join(" · ")}</span>
        <OutLink url={excerpt.url}>Open on the site</OutLink>
      </figcaption>
      {children}
    </figure>
  );
}

interface FactProps {
  account: AccountKey;
  fact: FactLabel;
}

/** Returns what a button does to give a verdict, on one item or with none on all of them. */
export function useVerdict({ account, fact }: FactProps, item: string | null = null) {
  const perform = useUndoable();
  const { attribute, value } = fact;
  const judge = (verdict: Verdict["verdict"]) => () =>
    worker.call({ type: "judge", account, verdict: { attribute, value, item, verdict } });
  const where = item ? " in that one place" : "";
  const outcomes = {
    wrong: `Marked as wrong${where}, so it no longer counts.`,
    fine: `You are fine sharing this${where}, so it no longer counts.`,
  };
  return (verdict: Verdict["verdict"], before: Verdict["verdict"] = null) =>
    () =>
      perform({
        done: verdict ? outcomes[verdict] : "It counts again.",
        run: judge(verdict),
        undo: judge(before),
      });
}

export function Verdicts({ accepted = false, ...about }: FactProps & { accepted?: boolean }) {
  const give = useVerdict(about);
  return (
    <div class="row wrap">
      <button type="button" onClick={give("wrong", accepted ? "fine" : null)}>
        This is wrong
      </button>
      <button type="button" onClick={accepted ? give(null, "fine") : give("fine")}>
        {accepted ? "Count it again" : "I'm fine sharing this"}
      </button>
    </div>
  );
}

/** With a viewer, only what that viewer can see. */
export function Evidence({ viewer, ...about }: FactProps & { viewer?: Viewer }) {
  const pages = usePages(5);
  const { attribute, value } = about.fact;
  const support = useCall({
    type: "support",
    account: about.account,
    attribute,
    value,
    viewer,
    page: pages.page,
  });
  return (
    <Ready of={support}>
      {({ rows, total }) => (
        <>
          <ul class="stack" style="--gap: 14px">
            {rows.map((row) => (
              <Reason key={row.excerpt?.item} {...about} row={row} oneOfMany={total > 1} />
            ))}
          </ul>
          <Pager pages={pages} total={total} />
        </>
      )}
    </Ready>
  );
}

function Reason({ row, oneOfMany, ...about }: FactProps & { row: SupportRow; oneOfMany: boolean }) {
  const give = useVerdict(about, row.excerpt?.item);
  return (
    <li class="stack" style="--gap: 6px">
      {row.excerpt && <Quote excerpt={row.excerpt} />}
      {row.together_with.length > 0 && <p class="soft small">Together with:</p>}
      {row.together_with.map((excerpt) => (
        <Quote key={excerpt.item} excerpt={excerpt} />
      ))}
      <div class="row wrap small">
        <span class="soft grow">
          {row.mechanism} · {row.sureness}
          {row.accepted && " · You are fine sharing this"}
        </span>
        {row.excerpt && oneOfMany && !row.accepted && (
          <>
            <button type="button" class="quiet" onClick={give("wrong")}>
              Wrong here
            </button>
            <button type="button" class="quiet" onClick={give("fine")}>
              Fine here
            </button>
          </>
        )}
      </div>
    </li>
  );
}
