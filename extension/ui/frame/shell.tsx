// What every frame has: a title bar, a way out, and a guard against stolen clicks.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type FrameView, worker } from "../../link/messages";
import { Logo } from "../parts";
import "./frame.css";

interface Props {
  view: FrameView;
  title: string;
  actions?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({ view, title, actions, footer, children }: Props) {
  const refused = useClickGuard();
  const close = () => void worker.relay({ kind: "close", view });
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && close();
    // On release, so that the frame is not removed with a key still down in it.
    document.addEventListener("keyup", onKey);
    return () => document.removeEventListener("keyup", onKey);
  });
  return (
    <>
      <header class="row">
        <Logo size={20} />
        <h1 class="grow">{title}</h1>
        {actions}
        <button type="button" class="quiet" aria-label="Close" data-always onClick={close}>
          ✕
        </button>
      </header>
      <main tabIndex={view === "prompt" ? undefined : 0}>
        {refused && (
          <p class="callout mild small" role="alert">
            Something on the page is covering WhoSees, so that click was ignored.
          </p>
        )}
        {children}
      </main>
      {footer && <footer class="row wrap">{footer}</footer>}
    </>
  );
}

/** A page could fade or cover this frame to steal a click. Only Chromium can tell; elsewhere all clicks pass. */
function useClickGuard(): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    let covered = false;
    const observer = new IntersectionObserver(
      (entries) => {
        covered = (entries.at(-1) as { isVisible?: boolean }).isVisible === false;
        document.documentElement.dataset.covered = String(covered);
        if (!covered) setRefused(false);
      },
      { trackVisibility: true, delay: 100 } as IntersectionObserverInit,
    );
    observer.observe(document.documentElement);
    const guard = (event: Event) => {
      if (!covered || (event.target as Element).closest("[data-always]")) return;
      event.stopPropagation();
      event.preventDefault();
      setRefused(true);
    };
    document.addEventListener("click", guard, { capture: true });
    return () => {
      observer.disconnect();
      document.removeEventListener("click", guard, { capture: true });
    };
  }, []);
  return refused;
}
