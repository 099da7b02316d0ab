// The wizard's questions, one after another, by mouse or keyboard.
import { useEffect, useRef, useState } from "preact/hooks";
import { worker } from "../link/messages";
import type { Change } from "../link/outbox";
import type { AccountKey, Answer, NextQuestion } from "../link/protocol";
import { useAction } from "./hooks";
import { Trouble } from "./parts";
import { KINDS } from "./question-kinds";
import "./question.css";

interface Props {
  account: AccountKey;
  /** With none, the wizard moves from topic to topic. */
  topic?: string;
  /** Ask about up to eight friends at once. */
  cards?: boolean;
  /** Hear keys pressed anywhere in the window, as a frame that holds nothing else should. */
  ownsWindow?: boolean;
}

export function Questions({ account, topic, cards = false, ownsWindow = false }: Props) {
  const [next, setNext] = useState<NextQuestion & { turn: number }>();
  const { act, busy, error } = useAction();
  const box = useRef<HTMLElement>(null);

  // Only the user's own action brings a new question, so none is swapped under a click.
  const advance = (change?: Change) =>
    act(async () => {
      // The pressed button is about to go, and would take the keyboard with it.
      if (change && box.current?.matches(":focus-within")) box.current.focus();
      if (change) await worker.change(change);
      const result = await worker.call({ type: "question", account, topic, cards });
      setNext((last) => ({ ...result, turn: (last?.turn ?? 0) + 1 }));
    });
  const answer = (given: Answer) =>
    busy || advance({ type: "answered", account, answer: { topic: next?.question?.topic, ...given } });

  useEffect(() => advance(), [account.site, account.id, topic, cards]);
  useEffect(() => {
    if (!ownsWindow) return;
    document.addEventListener("keydown", pressShortcut);
    return () => document.removeEventListener("keydown", pressShortcut);
  }, [ownsWindow]);

  function pressShortcut(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "search";
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    box.current
      ?.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`)
      ?.click();
  }

  const question = next?.question;
  const Kind = question && KINDS[question.kind];
  const skipped =
    question?.kind === "friend" || question?.kind === "card"
      ? { skip: question.people.map(({ id }) => id) }
      : { skip_topic: true };
  return (
    <section
      class="question"
      ref={box}
      tabIndex={-1}
      onKeyDown={ownsWindow ? undefined : pressShortcut}
      aria-label="Who should see what"
      aria-busy={busy}
    >
      <div class="asked" aria-live="polite">
        {error ? (
          <>
            <Trouble message={error} />
            <button type="button" onClick={() => advance()}>
              Try again
            </button>
          </>
        ) : Kind ? (
          <Kind key={next.turn} question={question} answer={answer} />
        ) : (
          next && (
            <h2>That is all for now. WhoSees has a setting for everyone, and you can change any of them.</h2>
          )
        )}
      </div>
      {next && !error && (
        <div class="row">
          <p class="grow soft small">{question?.progress}</p>
          {question && (
            <button
              type="button"
              class="quiet"
              aria-keyshortcuts="S"
              title="Key: S"
              onClick={() => answer(skipped)}
            >
              Skip
            </button>
          )}
          <button
            type="button"
            class="quiet"
            aria-keyshortcuts="U"
            title="Key: U"
            disabled={!next.answers}
            onClick={() => busy || advance({ type: "undone", account })}
          >
            Undo
          </button>
        </div>
      )}
    </section>
  );
}
