import { useState } from "preact/hooks";
import type { AllAccounts, Coverage, ScoreSummary } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { Meter, Notes } from "../../parts";
import { accountId, accountName } from "../accounts";
import { treePath } from "../handover";
import { Card, Choice, Disclosure, Figures, PageHeading, Ready } from "../layout";
import type { PageProps } from "../routes";
import { ScoreRow } from "../score-row";
import { countOf, factKey } from "../wording";
import { Headline } from "./headline";
import { History } from "./history";
import { WorstLeak } from "./leaks";
import "./overview.css";

const SCOPES = { one: "This account", all: "All accounts together" };

export function OverviewPage({ account, home }: PageProps) {
  const [scope, setScope] = useState<keyof typeof SCOPES>("one");
  const alone = useCall({ type: "summary", account: account.key });
  const several = home.accounts.length > 1;
  const together = several && scope === "all" ? home.together : null;
  return (
    <>
      <PageHeading
        title="Overview"
        lead={`What others can learn about you from ${together ? "all your accounts" : `your ${account.site_label} account`}.`}
      >
        {several && <Choice label="Accounts shown" options={SCOPES} chosen={scope} choose={setScope} />}
      </PageHeading>
      <Ready of={together ? { value: together.summary } : alone}>
        {(summary) => (
          <>
            <Headline summary={summary}>{!together && <NextSteps summary={summary} />}</Headline>
            <div class="overview">
              <div class="stack">
                {together && <EachAccount together={together} />}
                {summary.worst.length > 0 && <Worst summary={summary} together={together} />}
                {(together ? home.accounts : [account]).map((each) => (
                  <History
                    key={accountId(each.key)}
                    account={each.key}
                    title={together ? `Over time on ${accountName(each)}` : "Over time"}
                  />
                ))}
              </div>
              <div class="stack">
                <Dimensions summary={summary} together={together} />
                <Seen coverage={summary.coverage} />
              </div>
            </div>
          </>
        )}
      </Ready>
    </>
  );
}

function NextSteps({ summary }: { summary: ScoreSummary }) {
  if (!summary.worst.length) return null;
  return (
    <div class="row wrap">
      <a class="button primary" href="#fixes">
        See how to lower it
      </a>
      {summary.violations > 0 && (
        <a class="button" href="#violations">
          {countOf(summary.violations, "fact reaches", "facts reach")} people you would not tell
        </a>
      )}
    </div>
  );
}

interface SummaryProps {
  summary: ScoreSummary;
  /** The score tree is of one account, so the total has none to open. */
  together: AllAccounts | null;
}

function Worst({ summary, together }: SummaryProps) {
  return (
    <Card title="Look at these first">
      <ol class="rows" style="--gap: 16px">
        {summary.worst.map((leak) => {
          const { dimension, attribute, value, label } = leak.fact;
          return (
            <li key={factKey(leak.fact)}>
              <WorstLeak leak={leak}>
                {together ? (
                  <span class="chip">
                    {together.accounts.find(({ site }) => site === leak.site)?.site_label}
                  </span>
                ) : (
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Details: ${label}`}
                    onClick={() => treePath.open([dimension, attribute, value])}
                  >
                    Details
                  </button>
                )}
              </WorstLeak>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

function Dimensions({ summary, together }: SummaryProps) {
  return (
    <Card title="By area of life">
      <ul class="score-rows">
        {summary.dimensions.map(({ id, facts, ...dimension }) => (
          <ScoreRow
            key={id}
            {...dimension}
            note={facts ? countOf(facts, "finding") : undefined}
            open={together ? undefined : () => treePath.open([id])}
          />
        ))}
      </ul>
    </Card>
  );
}

function Seen({ coverage }: { coverage: Coverage }) {
  const { posts, posts_on_site, people } = coverage;
  return (
    <Card title="How much was checked" action={<a href="#sites">Check more</a>}>
      <p>
        {coverage.sentence} Knows {countOf(people, "friend or follower", "friends and followers")}.
      </p>
      {!!posts_on_site && <Meter share={Math.min(posts / posts_on_site, 1)} />}
      <Notes notes={coverage.notes} />
    </Card>
  );
}

function EachAccount({ together }: { together: AllAccounts }) {
  return (
    <Card title="Each account alone">
      <ul class="score-rows">
        {together.accounts.map(({ site_label, name, exposure, level }) => (
          <ScoreRow
            key={`${site_label} ${name}`}
            label={site_label}
            note={name}
            exposure={exposure}
            level={level}
          />
        ))}
      </ul>
      <Disclosure summary="For the curious">
        <Figures
          of={{ "Published total privacy score across networks": together.total_privacy_score.toFixed(2) }}
        />
      </Disclosure>
    </Card>
  );
}
