// What the circles rest on, and how to give them more.
import type { AccountView, WizardOverview } from "../../../link/protocol";
import { Jobs } from "../../jobs";
import { sameAccount, useTabStates } from "../../tabs";
import { Card } from "../layout";
import { countOf } from "../wording";

export function Basis({ account, overview }: { account: AccountView; overview: WizardOverview }) {
  const [tabId, tab] =
    Object.entries(useTabStates() ?? {}).find(([, each]) => sameAccount(account.key, each.account)) ?? [];
  const mappable = account.has_api;
  const site = account.url ? (
    <a href={account.url} target="_blank" rel="noreferrer">
      {account.site_label}
    </a>
  ) : (
    account.site_label
  );
  return (
    <Card title={overview.friends ? "What the circles rest on" : "Find your friends"} lead={overview.basis}>
      {mappable && tab && <Jobs tabId={Number(tabId)} tab={tab} jobs={account.jobs} />}
      {mappable && !tab && (
        <p>
          Open {site}, click the WhoSees button and choose “Map my circles”. It finds your friends and who
          knows whom.
        </p>
      )}
      {!mappable && !overview.friends && <p>Open your list of friends on {site}, and scroll through it.</p>}
      {!mappable && overview.worth_opening.length > 0 && (
        <>
          <p>
            For fewer questions, open the friends you have in common with these people on {account.site_label}
            . Start with the first: the order changes as WhoSees learns.
            {overview.lists_opened > 0 &&
              ` You have opened ${countOf(overview.lists_opened, "list")} so far.`}
          </p>
          <ol class="worth-opening">
            {overview.worth_opening.map(({ id, name, url }) => (
              <li key={id}>
                {url ? (
                  <a href={url} target="_blank" rel="noreferrer">
                    <bdi>{name}</bdi>
                  </a>
                ) : (
                  <bdi>{name}</bdi>
                )}
              </li>
            ))}
          </ol>
        </>
      )}
    </Card>
  );
}
