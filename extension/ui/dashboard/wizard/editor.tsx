// Changes made by hand, each confirmed in words and undoable.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { worker } from "../../../link/messages";
import type { AccountKey, Answer } from "../../../link/protocol";
import { useAction, useCall } from "../../hooks";

export interface Editor {
  account: AccountKey;
  /** `said` tells the user what the answer did. */
  give(answer: Answer, said: string): void;
  /** Rises with each change, so that an open question is asked afresh. */
  revision: number;
}

export const EditorContext = createContext<Editor>(undefined as never);
export const useEditor = () => useContext(EditorContext);

interface Step {
  said: string;
  /** The number of stored answers once this one was given. */
  answers: number;
}

export function useEditing(account: AccountKey) {
  const [steps, setSteps] = useState<Step[]>([]);
  const [revision, setRevision] = useState(0);
  const { act, busy, error } = useAction();
  const stored = useCall(steps.length ? { type: "question", account } : null).value?.answers;
  const [answers, setAnswers] = useState(0);

  function arriveAt(count: number): void {
    setAnswers(count);
    setSteps((last) => last.filter((step) => step.answers <= count));
  }
  useEffect(() => {
    if (stored !== undefined) arriveAt(stored);
  }, [stored]);

  const give = (answer: Answer, said: string) =>
    act(async () => {
      await worker.change({ type: "answered", account, answer });
      const { answers } = await worker.call({ type: "question", account });
      setSteps((last) => [...last, { said, answers }]);
      arriveAt(answers);
      setRevision((last) => last + 1);
    });
  const undo = () =>
    busy ||
    act(async () => {
      await worker.change({ type: "undone", account });
      arriveAt(answers - 1);
      setRevision((last) => last + 1);
    });

  // Undo takes back the latest answer from any window, so it is offered only while that is the one named.
  const said = steps.findLast((step) => step.answers === answers)?.said;
  return { editor: { account, give, revision }, said, error, undo, dismiss: () => setSteps([]) };
}

export function UndoBar({ said, error, undo, dismiss }: ReturnType<typeof useEditing>) {
  return (
    <div class="undo-bar" role="status">
      {(error ?? said) && (
        <div class="row">
          <p class="grow">{error ?? said}</p>
          {!error && (
            <>
              <button type="button" aria-label="Undo this change" onClick={undo}>
                Undo
              </button>
              <button type="button" class="quiet" onClick={dismiss}>
                Close
              </button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
