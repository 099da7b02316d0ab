// What every page is laid out with.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Loaded } from "../hooks";
import { Trouble } from "../parts";

interface Titled {
  title: string;
  /** A line under the title. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

/** Children stand beside the title. */
export function PageHeading({ title, lead, children }: Titled) {
  return (
    <header class="page-heading">
      <div class="grow">
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </header>
  );
}

export function Card({ title, lead, action, children }: Titled & { action?: ComponentChildren }) {
  return (
    <section class="card stack">
      <header class="row wrap">
        <div class="grow stack tight">
          <h2>{title}</h2>
          {lead && <p class="soft">{lead}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, lead, children }: Titled) {
  return (
    <section class="card empty stack">
      <h2>{title}</h2>
      {lead && <p class="soft">{lead}</p>}
      {children}
    </section>
  );
}

/** Draws a call's result once it has come, or says why it did not. */
export function Ready<T>({
  of,
  children,
}: {
  of: Loaded<T | undefined>;
  children(value: T): ComponentChildren;
}) {
  if (of.value !== undefined) return <>{children(of.value)}</>;
  if (of.error) return <Trouble message={of.error} />;
  return (
    <p class="loading soft" aria-busy="true">
      Loading…
    </p>
  );
}

export function Glyph({ path, size = 18 }: { path: string; size?: number }) {
  return (
    <svg class="icon glyph" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** Its children are drawn, and so loaded, only while it is open. */
export function Disclosure(props: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? props.open ?? false;
  return (
    <details class="disclosure" open={open} onToggle={(event) => setToggled(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  options: Record<T, string>;
  chosen: T;
  choose(option: NoInfer<T>): void;
}

export function Choice<T extends string>({ label, options, chosen, choose }: ChoiceProps<T>) {
  return (
    <fieldset class="row wrap" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button type="button" key={option} aria-pressed={option === chosen} onClick={() => choose(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

/** Named figures, side by side. */
export function Figures({ of }: { of: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}

export function OutLink({ url, children }: { url?: string | null; children: ComponentChildren }) {
  return url ? (
    <a class="out" href={url} target="_blank" rel="noreferrer">
      {children}
      <Glyph path="M8 16L17 7M9 7h8v8" size={14} />
    </a>
  ) : null;
}
