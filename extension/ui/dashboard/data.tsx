// What has been collected, with export and erase.
import { useId, useRef } from "preact/hooks";
import { worker } from "../../link/messages";
import type { AccountView } from "../../link/protocol";
import { useAction, useCall } from "../hooks";
import { Trouble } from "../parts";
import { saveFile } from "../save";
import { accountId, accountName } from "./accounts";
import { Card, Empty, Figures, PageHeading, Ready } from "./layout";
import type { GeneralProps } from "./routes";

export function DataPage({ home }: GeneralProps) {
  return (
    <>
      <PageHeading
        title="Your data"
        lead="All that WhoSees has collected. It is stored on this computer, encrypted. Private messages are never read."
      />
      {home.accounts.map((account) => (
        <Collected key={accountId(account.key)} account={account} />
      ))}
      {!home.accounts.length && <Empty title="Nothing collected" lead="WhoSees holds no account of yours." />}
      <Card title="Everything" lead="Every account, and your settings too.">
        <Actions />
      </Card>
    </>
  );
}

function Collected({ account }: { account: AccountView }) {
  const collected = useCall({ type: "collected", account: account.key });
  return (
    <Card title={accountName(account)}>
      <Ready of={collected}>
        {(held) => (
          <Figures
            of={{
              "Your posts and comments": held.posts,
              "Others' posts about you": held.others_posts,
              "Profile details": held.fields,
              "Likes and follows": held.likes,
              "Friends and followers": held.people,
              "Links between them": held.connections,
              "Hidden friend lists": held.hidden_lists,
              "Your answers": held.answers,
            }}
          />
        )}
      </Ready>
      <Actions account={account} />
    </Card>
  );
}

async function download(account?: AccountView): Promise<void> {
  const exported = await worker.call({ type: "export", account: account?.key });
  saveFile(`whosees-${account?.key.site ?? "all"}.json`, exported.document);
}

function Actions({ account }: { account?: AccountView }) {
  const { act, busy, error } = useAction();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const what = account ? "this account" : "everything";
  return (
    <>
      <div class="row wrap">
        <button type="button" disabled={busy} onClick={() => act(() => download(account))}>
          Export {what}
        </button>
        <button type="button" class="toned serious" onClick={() => dialog.current?.showModal()}>
          Erase {what}…
        </button>
      </div>
      <p class="soft small">An exported file is not encrypted: anyone who has it can read it.</p>
      <Trouble message={error} />
      <dialog class="card" ref={dialog} aria-labelledby={titleId}>
        <form class="stack" method="dialog">
          <h2 id={titleId}>Erase {account ? accountName(account) : "everything"} from WhoSees?</h2>
          <p>
            This removes the posts, friends, answers and scores that WhoSees holds
            {!account && ", and your settings"}. It cannot be undone.
          </p>
          <p class="soft">
            Nothing changes on the site itself. While a site is switched on, WhoSees reads it again when you
            next visit.
          </p>
          <div class="row wrap" style="justify-content: end">
            <button type="submit">Keep it</button>
            <button
              type="submit"
              class="danger"
              onClick={() => act(() => worker.call({ type: "erase", account: account?.key ?? null }))}
            >
              Erase for good
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
