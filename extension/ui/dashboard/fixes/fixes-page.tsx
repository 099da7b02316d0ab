import { useState } from "preact/hooks";
import type { AccountKey, FixPlan } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { points } from "../../levels";
import { Dial, Trouble } from "../../parts";
import { fixSearch } from "../handover";
import { Card, Empty, PageHeading, Ready } from "../layout";
import { Pager, usePages } from "../pager";
import type { PageProps } from "../routes";
import { countOf } from "../wording";
import { Step } from "./step";
import "./fixes.css";

/** A time of day where the user is. Null while the date is empty or half typed. */
function moment(day: string, time: string): string | null {
  return /^[12]\d{3}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : null;
}

export function FixesPage({ account: { key: account } }: PageProps) {
  const [search, setSearch] = fixSearch.useState();
  const [since, setSince] = useState("");
  const [until, setUntil] = useState("");
  const [includeDone, setIncludeDone] = useState(false);
  const [tried, setTried] = useState<string[]>([]);
  const pages = usePages(10);
  const only = {
    search,
    since: moment(since, "00:00"),
    until: moment(until, "23:59:59.999"),
    include_done: includeDone,
  };
  const plan = useCall({ type: "fix_plan", account, only, page: pages.page });
  const field = (value: string, set: (value: string) => void) => ({
    value,
    onInput(event: { currentTarget: HTMLInputElement }) {
      set(event.currentTarget.value);
      pages.go(0);
    },
  });
  const toggleTried = (id: string) =>
    setTried(tried.includes(id) ? tried.filter((one) => one !== id) : [...tried, id]);
  return (
    <>
      <PageHeading
        title="Fix plan"
        lead="The fewest changes that lower your exposure most. You make each one on the site, and the plan keeps your place."
      />
      <search class="card filters">
        <label class="stack tight">
          Search
          <input
            type="search"
            autocomplete="off"
            maxLength={200}
            placeholder="A word or a topic"
            {...field(search, setSearch)}
          />
        </label>
        <label class="stack tight">
          Posted from
          <input type="date" {...field(since, setSince)} />
        </label>
        <label class="stack tight">
          Posted until
          <input type="date" {...field(until, setUntil)} />
        </label>
      </search>
      <Ready of={plan}>
        {(plan) => (
          <div class="plan">
            <div class="stack" style="--gap: 14px">
              <div class="row wrap">
                <div class="grow roomy" role="status">
                  {plan.total > 0 && <h2>{plan.sentence}</h2>}
                </div>
                {plan.done > 0 && (
                  <label class="row">
                    <input
                      type="checkbox"
                      checked={includeDone}
                      onChange={() => setIncludeDone(!includeDone)}
                    />
                    Show the {plan.done} done or set aside
                  </label>
                )}
              </div>
              {!plan.total && <Empty title="No steps to show" lead={plan.sentence} />}
              <ol class="stack" style="--gap: 14px" aria-label="Steps">
                {plan.steps.map((step, index) => (
                  <Step
                    key={step.id}
                    account={account}
                    step={step}
                    place={pages.page.offset + index + 1}
                    next={step === plan.steps.find((one) => one.fact && !one.done)}
                    tried={tried.includes(step.id)}
                    toggleTried={() => toggleTried(step.id)}
                  />
                ))}
              </ol>
              <Pager pages={pages} total={plan.total} />
            </div>
            <WhatIf account={account} plan={plan} tried={tried} setTried={setTried} />
          </div>
        )}
      </Ready>
    </>
  );
}

interface WhatIfProps {
  account: AccountKey;
  plan: FixPlan;
  tried: string[];
  setTried(steps: string[]): void;
}

function WhatIf({ account, plan, tried, setTried }: WhatIfProps) {
  const { value: result, error } = useCall({ type: "what_if", account, changes: { steps: tried } });
  const trying = tried.length > 0;
  return (
    <div class={trying ? "what-if trying" : "what-if"}>
      <Card title={trying ? `What if: ${countOf(tried.length, "step")}` : "Your exposure now"}>
        {result && <Dial exposure={result.after.exposure} level={result.after.level} size={132} />}
        <p role="status">
          {trying
            ? result?.sentence
            : `${points(plan.exposure)} of 100, and lower is better. Tick “What if I did this?” to try steps out.`}
        </p>
        <Trouble message={error} />
        {trying && <p class="soft small">This is only a preview. Nothing has changed.</p>}
        {(trying || plan.steps.length > 1) && (
          <button type="button" onClick={() => setTried(trying ? [] : plan.steps.map(({ id }) => id))}>
            {trying ? "Clear" : `Try these ${plan.steps.length} steps`}
          </button>
        )}
      </Card>
    </div>
  );
}
