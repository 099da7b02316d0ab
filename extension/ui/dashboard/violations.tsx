// Facts that reach people whom the user would not tell.
import type { AccountKey, Violation } from "../../link/protocol";
import { useCall } from "../hooks";
import { LevelIcon } from "../parts";
import { Breach } from "../report";
import { FactName, Quote, Verdicts } from "./evidence";
import { fixesFor } from "./handover";
import { Disclosure, Empty, PageHeading, Ready } from "./layout";
import { Pager, usePages } from "./pager";
import type { PageProps } from "./routes";
import { countOf, factKey } from "./wording";

export function ViolationsPage({ account }: PageProps) {
  const pages = usePages(10);
  const found = useCall({ type: "violations", account: account.key, page: pages.page });
  return (
    <>
      <PageHeading
        title="Who sees too much"
        lead="Your posts, checked against what you said about who should see what."
      />
      <Ready of={found}>
        {({ violations, total, sentence, unasked_topics }) => (
          <>
            {total ? <h2>{sentence}</h2> : <Empty title="Nothing to show" lead={sentence} />}
            {unasked_topics.length > 0 && (
              <div class="card row wrap">
                <p class="grow roomy">
                  <strong>Not checked yet.</strong> You have not said who may see these:{" "}
                  {unasked_topics.join("; ")}.
                </p>
                <a class="button" href="#wizard">
                  Answer a few questions
                </a>
              </div>
            )}
            <ul class="stack" style="--gap: 14px">
              {violations.map((violation) => (
                <Row key={factKey(violation.fact)} account={account.key} violation={violation} />
              ))}
            </ul>
            <Pager pages={pages} total={total} />
          </>
        )}
      </Ready>
    </>
  );
}

function Row({ account, violation }: { account: AccountKey; violation: Violation }) {
  const { fact, items, item_count } = violation;
  const [first, ...others] = items;
  const unlisted = item_count - items.length;
  return (
    <li class="card stack" style="--gap: 10px">
      <div class="row finding-title">
        <LevelIcon level={violation.level} size={26} />
        <div class="grow">
          <h3>
            <FactName fact={fact} />
          </h3>
          <p class="soft small">{fact.harm}</p>
        </div>
        <span class="chip">{violation.sureness}</span>
      </div>
      <Breach breach={violation.breach} />
      {first && <Quote excerpt={first} />}
      {others.length > 0 && (
        <Disclosure summary={`Also in ${countOf(item_count - 1, "other place")}`}>
          {others.map((excerpt) => (
            <Quote key={excerpt.item} excerpt={excerpt} />
          ))}
          {unlisted > 0 && <p class="soft small">And {unlisted.toLocaleString()} more, in the fix plan.</p>}
        </Disclosure>
      )}
      <div class="row wrap">
        <button type="button" class="primary" onClick={() => fixesFor(fact)}>
          How to fix it
        </button>
        <Verdicts account={account} fact={fact} />
      </div>
    </li>
  );
}
