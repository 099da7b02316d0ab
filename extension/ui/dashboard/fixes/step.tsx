// One step of the fix plan, with every change that it needs.
import { useState } from "preact/hooks";
import { worker } from "../../../link/messages";
import type { AccountKey, FixChange, FixStep } from "../../../link/protocol";
import { useAction } from "../../hooks";
import { points } from "../../levels";
import { Trouble } from "../../parts";
import { FactName, Quote } from "../evidence";
import { Disclosure, OutLink } from "../layout";
import { useUndoable } from "../undo";
import { countOf } from "../wording";

interface Props {
  account: AccountKey;
  step: FixStep;
  place: number;
  /** The queue resumes here. */
  next: boolean;
  tried: boolean;
  toggleTried(): void;
}

/** The next step moves up under the pointer, where the second half of a double click would land on it. */
function isSingle(click: MouseEvent): boolean {
  return click.detail < 2;
}

export function Step({ account, step, place, next, tried, toggleTried }: Props) {
  const perform = useUndoable();
  const mark = (done: boolean) => () => worker.call({ type: "mark_step", account, step: step.id, done });
  const [label, outcome] = step.done
    ? ["Put back in the queue", "It is back in the queue."]
    : step.fact
      ? ["Set aside", "Set aside. It still counts in your score."]
      : ["I've done this", "Ticked off. Your score follows once the site shows the change."];
  const gain = points(step.gain);
  const unlisted = step.change_count - step.changes.length;
  return (
    <li class={`card stack step ${next ? "next" : ""}`}>
      <div class="row wrap finding-title">
        <span class="number" aria-hidden="true">
          {place}
        </span>
        <h3 class="grow">{step.fact ? <FactName fact={step.fact} /> : step.title}</h3>
        <span class={gain ? "chip nothing" : "chip"}>
          {gain ? `${countOf(gain, "point")} lower` : "Under 1 point lower"}
        </span>
      </div>
      <div class="row wrap tags">
        {step.done && <span class="chip">Out of the queue</span>}
        {!step.fact && <span class="chip">Whole account</span>}
        {step.breaks_wish && <span class="chip serious">Reaches people you would not tell</span>}
      </div>
      <p class="soft">
        {step.fact?.harm} {step.detail}
      </p>
      {step.changes.length > 0 && (
        <Disclosure key={next} summary={`${countOf(step.change_count, "change")} to make`} open={next}>
          {step.changes.map((change) => (
            <Change key={change.excerpt.item} account={account} change={change} />
          ))}
          {unlisted > 0 && (
            <p class="soft small">{unlisted.toLocaleString()} more appear as you finish these.</p>
          )}
        </Disclosure>
      )}
      <div class="row wrap">
        <label class="row grow try">
          <input type="checkbox" checked={tried} onChange={toggleTried} />
          What if I did this?
        </label>
        <OutLink url={step.url}>Open the setting</OutLink>
        <button
          type="button"
          class="quiet"
          onClick={(event) =>
            isSingle(event) && perform({ done: outcome, run: mark(!step.done), undo: mark(step.done) })
          }
        >
          {label}
        </button>
      </div>
    </li>
  );
}

function Change({ account, change }: { account: AccountKey; change: FixChange }) {
  const perform = useUndoable();
  const mark = (gone: boolean) => () =>
    worker.call({ type: "mark_item", account, item: change.excerpt.item, gone });
  const done = "Marked as deleted or changed. It has left your score.";
  return (
    <Quote excerpt={change.excerpt}>
      <div class="stack change">
        {change.search_words && (
          <Copyable label="To find it, search the site for" text={change.search_words} />
        )}
        {change.message && <Copyable label="A request that you can send" text={change.message} />}
        <div class="row wrap">
          <strong class="grow roomy">{change.instruction}</strong>
          <button
            type="button"
            onClick={(event) => isSingle(event) && perform({ done, run: mark(true), undo: mark(false) })}
          >
            {change.excerpt.kind === "incidental" ? "It has been removed" : "I've deleted or changed it"}
          </button>
        </div>
      </div>
    </Quote>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState(false);
  const { act, error } = useAction();
  return (
    <div class="row wrap">
      <p class="grow roomy">
        <span class="soft">{label}:</span> “<bdi>{text}</bdi>”
      </p>
      <button
        type="button"
        aria-live="polite"
        onClick={() => act(() => navigator.clipboard.writeText(text).then(() => setCopied(true)))}
        onBlur={() => setCopied(false)}
      >
        {copied ? "Copied" : "Copy"}
      </button>
      <Trouble message={error} />
    </div>
  );
}
