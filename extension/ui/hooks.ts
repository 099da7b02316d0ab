import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Request, ResultOf } from "../link/connection";
import { messageOf } from "../link/errors";
import { listen, type Notice, worker } from "../link/messages";
import { type Preferences, watchPreferences } from "../link/preferences";

const hearers = new Set<(notice: Notice) => void>();
let listening = false;

/** Every view in a page shares one port to the worker. */
export function useNotices(hear: (notice: Notice) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useEffect(() => {
    if (!listening) {
      listen((notice) => {
        for (const hearer of hearers) hearer(notice);
      }, new AbortController().signal);
    }
    listening = true;
    const hearer = (notice: Notice) => latest.current(notice);
    hearers.add(hearer);
    return () => hearers.delete(hearer);
  }, []);
}

export interface Loaded<T> {
  /** Stays while a newer value is on its way, so that views do not flicker. */
  value?: T;
  error?: string;
}

/** Loads now, when `key` changes and when the companion has news: one load at a time, the last always last. */
export function useLive<T>(load: () => Promise<T>, key = ""): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const run = useRef({ load, busy: false, again: false }).current;
  run.load = load;
  const refresh = useCallback(async () => {
    run.again = true;
    if (run.busy) return;
    run.busy = true;
    while (run.again) {
      run.again = false;
      setLoaded(
        await run.load().then(
          (value) => ({ value }),
          (error) => ({ error: messageOf(error) }),
        ),
      );
    }
    run.busy = false;
  }, [run]);
  useEffect(() => void refresh(), [key]);
  useNotices((notice) => notice.kind === "changed" && void refresh());
  return loaded;
}

/** The live result of a call. Null asks nothing. */
export function useCall<R extends Request>(request: R | null): Loaded<ResultOf<R> | undefined> {
  return useLive(async () => (request ? worker.call(request) : undefined), JSON.stringify(request));
}

export function usePreferences(): Preferences | undefined {
  const [preferences, setPreferences] = useState<Preferences>();
  useEffect(() => {
    const stop = new AbortController();
    watchPreferences(setPreferences, stop.signal);
    return () => stop.abort();
  }, []);
  return preferences;
}

/** Runs what the user asked for, and keeps the words of a failure to show. */
export function useAction(): { act(action: () => Promise<unknown>): void; busy: boolean; error?: string } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  function act(action: () => Promise<unknown>): void {
    setState({ busy: true });
    action().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error: messageOf(error) }),
    );
  }
  return { act, ...state };
}
