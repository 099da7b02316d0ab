// The checklist beside the site's own list editor.
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../link/errors";
import { type Notice, worker } from "../../link/messages";
import type { AccountKey } from "../../link/protocol";
import { useCall, useNotices } from "../hooks";
import { Trouble } from "../parts";
import { ListDrift } from "../planned-list";
import { Shell } from "./shell";

export function ListsFrame({ account }: { account: AccountKey }) {
  const { value: plan, error } = useCall({ type: "list_plan", account });
  const [outcome, setOutcome] = useState("");
  const press = useRef<{ doubt: string | null } | null>(null);

  async function chooseRows({ list, rows }: Extract<Notice, { kind: "rows" }>): Promise<void> {
    if (!list || !rows.length) throw new Error("Open one of these lists and its list of friends first.");
    const { places, doubt } = await worker.call({ type: "rows_to_tick", account, name: list, rows });
    press.current = { doubt };
    await worker.relay({ kind: "tick", places });
  }

  useNotices((notice) => {
    // Only a press of the button, here in our own frame, leads to a tick.
    if (!press.current) return;
    if (notice.kind === "rows") {
      press.current = null;
      chooseRows(notice).catch((error) => setOutcome(messageOf(error)));
    } else if (notice.kind === "ticked") {
      const doubt = notice.stopped ? "The page changed, so WhoSees stopped." : press.current.doubt;
      press.current = null;
      setOutcome(
        `Ticked ${notice.count}. ${doubt ?? "Scroll on and press again, then save the list yourself."}`,
      );
    }
  });

  function tick(): void {
    press.current = { doubt: null };
    setOutcome("");
    void worker.relay({ kind: "rows_wanted" });
  }

  const toDo = plan?.lists.some((list) => list.state !== "confirmed");
  const footer = toDo && (
    <>
      <button type="button" class="primary" onClick={tick}>
        Tick these for me
      </button>
      <p class="small" role="status">
        {outcome}
      </p>
    </>
  );
  return (
    <Shell view="lists" title="Your lists" footer={footer}>
      <Trouble message={error} />
      {!plan && !error && <p class="soft">Working out your lists…</p>}
      {plan && (
        <div class="stack">
          {!plan.lists.length && (
            <p>
              No list is needed yet. One appears here when you tell WhoSees that only some friends may know
              something.
            </p>
          )}
          {toDo && (
            <ol class="steps small">
              <li>
                New lists do not change old posts.{" "}
                <button type="button" class="quiet" onClick={() => worker.openDashboard("effect")}>
                  Deal with those first
                </button>
              </li>
              <li>Make or open the list with the name below.</li>
              <li>Open its friends, tick those to add, and save.</li>
            </ol>
          )}
          <ul class="stack">
            {plan.lists.map((list) => (
              <ListDrift key={list.name} list={list} />
            ))}
          </ul>
        </div>
      )}
    </Shell>
  );
}
