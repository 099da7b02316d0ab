// A change often takes its own button off the page, so one bar tells of it and offers to take it back.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useAction } from "../hooks";

interface Undoable {
  /** What happened, as a sentence. */
  done: string;
  run(): Promise<unknown>;
  undo(): Promise<unknown>;
}

const Perform = createContext<(change: Undoable) => void>(() => {});

export function useUndoable(): (change: Undoable) => void {
  return useContext(Perform);
}

export function UndoBar({ children }: { children: ComponentChildren }) {
  const [changes, setChanges] = useState<Undoable[]>([]);
  const [closed, setClosed] = useState(false);
  const { act, busy, error } = useAction();
  const last = changes.at(-1);

  function perform(change: Undoable): void {
    setClosed(false);
    act(() => change.run().then(() => setChanges((earlier) => [...earlier, change])));
  }
  function undo(): void {
    if (last && !busy)
      act(() => last.undo().then(() => setChanges((all) => all.filter((one) => one !== last))));
  }
  function close(): void {
    setClosed(true);
    setChanges([]);
  }
  useEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const typing = event.target instanceof HTMLInputElement && event.target.selectionStart !== null;
      if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing && !event.repeat) undo();
    };
    window.addEventListener("keydown", pressed);
    return () => window.removeEventListener("keydown", pressed);
  });

  return (
    <Perform.Provider value={perform}>
      {children}
      <div class="toast" role="status">
        {!closed && (error || last) && (
          <div class="row">
            <span class="grow">{error ?? last?.done}</span>
            {last && !error && (
              <button type="button" aria-keyshortcuts="Control+Z Meta+Z" title="Key: Ctrl+Z" onClick={undo}>
                Undo
              </button>
            )}
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
        )}
      </div>
    </Perform.Provider>
  );
}
