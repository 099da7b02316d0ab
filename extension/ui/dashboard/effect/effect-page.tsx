// The wizard's settings beside what the site has been seen to do.
import { useState } from "preact/hooks";
import { worker } from "../../../link/messages";
import type { AccountSetting, AccountView } from "../../../link/protocol";
import { useAction, useCall } from "../../hooks";
import { Trouble } from "../../parts";
import { ListDrift, State } from "../../planned-list";
import { saveFile } from "../../save";
import { Card, Empty, OutLink, PageHeading, Ready } from "../layout";
import { Confirm, type Proposal } from "./confirm";
import { Deletion } from "./deletion";
import { Setting } from "./setting";
import "./effect.css";

export function EffectPage({ account }: { account: AccountView }) {
  const plan = useCall({ type: "site_plan", account: account.key });
  const [proposal, propose] = useState<Proposal>();
  return (
    <>
      <PageHeading title={`Settings on ${account.site_label}`} lead={plan.value?.limits} />
      <Ready of={plan}>
        {({ first, settings, lists, lists_url, can_delete }) => (
          <>
            {first.length > 0 && (
              <Card title="First steps">
                <ul class="rows">
                  {first.map((step) => (
                    <FirstStep key={step.title} step={step} propose={propose} />
                  ))}
                </ul>
              </Card>
            )}
            {lists.length > 0 && (
              <Card
                title="Friend lists"
                lead="A checklist opens beside the site's own editor. The names are dull on purpose, since the site sees them."
                action={<OutLink url={lists_url}>Open the list editor</OutLink>}
              >
                <ul class="rows">
                  {lists.map((list) => (
                    <ListDrift key={list.name} list={list} />
                  ))}
                </ul>
              </Card>
            )}
            {settings.length ? (
              <Card title="What you want">
                <ul class="rows">
                  {settings.map((setting) => (
                    <Setting key={setting.topic} setting={setting} propose={propose} />
                  ))}
                </ul>
                <Downloads account={account} />
              </Card>
            ) : (
              <Empty title="No settings yet" lead="Say who may know what, and each setting appears here.">
                <a class="button primary" href="#wizard">
                  Answer a few questions
                </a>
              </Empty>
            )}
            {can_delete && <Deletion account={account} propose={propose} />}
          </>
        )}
      </Ready>
      {proposal && <Confirm account={account} proposal={proposal} close={() => propose(undefined)} />}
    </>
  );
}

function FirstStep({ step, propose }: { step: AccountSetting; propose(proposal: Proposal): void }) {
  const { title, detail, action } = step;
  return (
    <li class="stack" style="--gap: 6px">
      <div class="row wrap">
        <h3 class="grow roomy">{title}</h3>
        <State confirmed={step.confirmed} />
      </div>
      {!step.confirmed && (
        <>
          <p class="soft">{detail}</p>
          <div class="row wrap">
            {action && (
              <button
                type="button"
                onClick={() =>
                  propose({
                    title,
                    preview: <p>{detail} You can change this back on the site.</p>,
                    actions: [action],
                    verb: "Change it",
                  })
                }
              >
                Preview the change
              </button>
            )}
            <OutLink url={step.url}>Open it on the site</OutLink>
          </div>
        </>
      )}
    </li>
  );
}

function Downloads({ account }: { account: AccountView }) {
  const { act, error } = useAction();
  const download = (format: "csv" | "json", type: string) => () =>
    act(async () => {
      const { document } = await worker.call({ type: "export_settings", account: account.key, format });
      saveFile(`whosees-settings.${format}`, document, type);
    });
  return (
    <div class="row wrap">
      <button type="button" onClick={download("csv", "text/csv")}>
        Save as CSV
      </button>
      <button type="button" onClick={download("json", "application/json")}>
        Save as JSON
      </button>
      <span class="soft small">These files are not encrypted.</span>
      <Trouble message={error} />
    </div>
  );
}
