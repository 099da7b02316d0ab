// Nothing changes on a site without this preview, and the user's own click in it.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { actInTab } from "../../../link/messages";
import type { AccountView, SiteAction } from "../../../link/protocol";
import { useAction } from "../../hooks";
import { Trouble } from "../../parts";
import { sameAccount, useTabStates } from "../../tabs";

export interface Proposal {
  title: string;
  preview: ComponentChildren;
  actions: SiteAction[];
  /** The words on the button that does it. */
  verb: string;
  cannotBeUndone?: boolean;
  /** Something that the user must press first. */
  first?: { label: string; run(): void };
}

export function Confirm({
  account,
  proposal,
  close,
}: {
  account: AccountView;
  proposal: Proposal;
  close(): void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [ready, setReady] = useState(!proposal.first);
  const [done, setDone] = useState(0);
  const { act, busy, error } = useAction();
  const [tabId] =
    Object.entries(useTabStates() ?? {}).find(
      ([, tab]) => tab.hasApi && sameAccount(account.key, tab.account),
    ) ?? [];
  useEffect(() => dialog.current?.showModal(), []);

  async function carryOut(): Promise<void> {
    for (const action of proposal.actions.slice(done)) {
      // Closing the dialog stops whatever has not been sent yet.
      if (!dialog.current?.open) return;
      await actInTab(Number(tabId), { account: account.key, action });
      setDone((count) => count + 1);
    }
    dialog.current?.close();
  }

  function takeFirstStep(): void {
    proposal.first?.run();
    setReady(true);
  }

  return (
    <dialog ref={dialog} class="card confirm" onClose={close} aria-label={proposal.title}>
      <div class="stack">
        <h2>{proposal.title}</h2>
        {proposal.preview}
        <Trouble
          message={
            tabId
              ? error
              : `Open ${account.site_label} in another tab, switched on and signed in to this account.`
          }
        />
        {(busy || done > 0) && (
          <p role="status">
            {done} of {proposal.actions.length} done. The site may ask us to wait in between.
          </p>
        )}
        <div class="row wrap">
          <button type="button" onClick={() => dialog.current?.close()}>
            {busy ? "Stop" : "Cancel"}
          </button>
          {proposal.first && (
            <button type="button" onClick={takeFirstStep}>
              {proposal.first.label}
            </button>
          )}
          <button
            type="button"
            class={proposal.cannotBeUndone ? "danger" : "primary"}
            disabled={!tabId || !ready || busy}
            onClick={() => act(carryOut)}
          >
            {proposal.verb}
          </button>
        </div>
      </div>
    </dialog>
  );
}
