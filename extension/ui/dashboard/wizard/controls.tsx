// Small controls that the wizard's views share.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export const TICK = "M5 12.5l4.5 4.5L19 7.5";
export const CROSS = "M6.5 6.5l11 11M17.5 6.5l-11 11";
const PAGE = 12;

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

interface Tab {
  label: string;
  badge?: number;
  view: ComponentChildren;
}

export function Tabs({ label, tabs }: { label: string; tabs: (Tab | false)[] }) {
  const offered = tabs.filter((tab) => tab !== false);
  const [chosen, choose] = useState("");
  const open = offered.find((tab) => tab.label === chosen) ?? offered[0];
  const panel = useId();

  function step(event: KeyboardEvent, place: number): void {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button") ?? [];
    const button = [...buttons].at(target % offered.length);
    button?.focus();
    button?.click();
  }

  return (
    <>
      <div class="wizard-tabs" role="tablist" aria-label={label}>
        {offered.map((tab, place) => (
          <button
            type="button"
            role="tab"
            key={tab.label}
            aria-selected={tab === open}
            aria-controls={panel}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => choose(tab.label)}
            onKeyDown={(event) => step(event, place)}
          >
            {tab.label} {!!tab.badge && <span class="chip mild">{tab.badge.toLocaleString()}</span>}
          </button>
        ))}
      </div>
      <div class="wizard-panel" role="tabpanel" id={panel} key={open?.label} aria-label={open?.label}>
        {open?.view}
      </div>
    </>
  );
}

interface SearchProps {
  label: string;
  value: string;
  change(value: string): void;
}

export function Search({ label, value, change }: SearchProps) {
  return (
    <input
      type="search"
      class="wizard-search"
      placeholder={label}
      aria-label={label}
      value={value}
      onInput={(event) => change(event.currentTarget.value)}
    />
  );
}

interface PagedProps<T> {
  items: T[];
  /** Draws one `li`. */
  children(item: T): ComponentChildren;
  empty?: string;
}

/** A long list, a few rows at a time. */
export function Paged<T>({ items, children, empty }: PagedProps<T>) {
  const [shown, show] = useState(PAGE);
  if (!items.length) return empty ? <p class="soft">{empty}</p> : null;
  return (
    <>
      <ul class="rows wizard-rows">{items.slice(0, shown).map((item) => children(item))}</ul>
      {items.length > PAGE && (
        <div class="row">
          <p class="grow soft small">
            Showing {Math.min(shown, items.length).toLocaleString()} of {items.length.toLocaleString()}
          </p>
          <button type="button" onClick={() => show(shown < items.length ? 2 * shown : PAGE)}>
            {shown < items.length ? "Show more" : "Show fewer"}
          </button>
        </div>
      )}
    </>
  );
}
