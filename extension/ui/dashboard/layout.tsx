// What every page is laid out with.
import type { ComponentChildren } from "preact";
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
