// Changes made by hand, each confirmed in words and undoable.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { LinkError } from "../../../link/errors";
import { worker } from "../../../link/messages";
import type { AccountKey, Answer } from "../../../link/protocol";
import { useUndoable } from "../undo";

interface Editor {
  account: AccountKey;
  /** `done` tells the user what the answer did. */
  give(answer: Answer, done: string): void;
  /** Rises with each change, so that an open question is asked afresh. */
  revision: number;
}

export const EditorContext = createContext<Editor>(undefined as never);
export const useEditor = () => useContext(EditorContext);

export function useNewEditor(account: AccountKey): Editor {
  const perform = useUndoable();
  const [revision, setRevision] = useState(0);
  const countAnswers = async () => (await worker.call({ type: "question", account })).answers;

  function give(answer: Answer, done: string): void {
    let answers: number;
    perform({
      done,
      async run() {
        await worker.change({ type: "answered", account, answer });
        setRevision((last) => last + 1);
        answers = await countAnswers();
      },
      async undo() {
        // The companion takes back the latest answer, from whichever window it came.
        if (answers !== (await countAnswers())) {
          throw new LinkError("bad_input", "Your answers have changed since then, so nothing was undone.");
        }
        await worker.change({ type: "undone", account });
        setRevision((last) => last + 1);
      },
    });
  }
  return { account, give, revision };
}
