// Changes wait here, encrypted, until the companion has committed them.
import type { Connection } from "./connection";
import { seal } from "./crypto";
import { LinkError } from "./errors";
import type { Answered, Observed, Undone } from "./protocol";
import { vault } from "./vault";

export type Change = Observed | Answered | Undone;

export const QUEUE_LIMIT_BYTES = 50_000_000;
// The companion closes the socket on a message over 16 MB, which would block the queue for good.
const CHANGE_LIMIT_BYTES = 15_000_000;

export interface QueueState {
  waiting: number;
  /** Observations turned away since the queue was last empty. */
  dropped: number;
}

export async function enqueue(change: Change, companionKey: string): Promise<number> {
  const sealed = await seal(companionKey, JSON.stringify(change));
  if (sealed.length > CHANGE_LIMIT_BYTES)
    throw new LinkError("bad_input", "That was too much to store at once.");
  const tx = (await vault).transaction(["outbox", "counts"], "readwrite");
  const counts = tx.objectStore("counts");
  const bytes = ((await counts.get("queuedBytes")) ?? 0) + sealed.length;
  // Pages can be read again, but answers cannot, so only observations are ever turned away.
  if (bytes > QUEUE_LIMIT_BYTES && change.type === "observed") {
    await counts.put(((await counts.get("dropped")) ?? 0) + 1, "dropped");
    await tx.done;
    throw new LinkError("queue_full", "WhoSees cannot keep any more until the companion is started.");
  }
  const number = await tx.objectStore("outbox").add(sealed);
  await counts.put(bytes, "queuedBytes");
  await tx.done;
  return number;
}

/** Sends everything that waits, in order. A change that can never be taken is reported and let go. */
export async function drain(connection: Connection, refused: (number: number, error: LinkError) => void) {
  const db = await vault;
  for (;;) {
    const first = await db.transaction("outbox").store.openCursor();
    if (!first) return;
    const { key: number, value: sealed } = first;
    await connection.call({ type: "deliver", number, sealed }).catch((error) => {
      if (!(error instanceof LinkError && error.code === "bad_input")) throw error;
      refused(number, error);
    });
    const tx = db.transaction(["outbox", "counts"], "readwrite");
    const counts = tx.objectStore("counts");
    await tx.objectStore("outbox").delete(number);
    const bytes = ((await counts.get("queuedBytes")) ?? 0) - sealed.length;
    await counts.put(bytes, "queuedBytes");
    if (bytes <= 0) await counts.delete("dropped");
    await tx.done;
  }
}

export async function queueState(): Promise<QueueState> {
  const db = await vault;
  return { waiting: await db.count("outbox"), dropped: (await db.get("counts", "dropped")) ?? 0 };
}
