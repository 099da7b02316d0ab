import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { listen } from "./messages";

const { ports, connect } = vi.hoisted(() => {
  const event = () => ({ addListener: vi.fn() });
  const open = () => ({ disconnect: vi.fn(), onMessage: event(), onDisconnect: event() });
  const ports: ReturnType<typeof open>[] = [];
  return { ports, connect: () => ports[ports.push(open()) - 1] };
});
vi.mock("wxt/browser", () => ({ browser: { runtime: { id: "whosees", connect } } }));

const hear = vi.fn();
let page: AbortController;

function happen(type: "pagehide" | "pageshow", persisted = true): void {
  window.dispatchEvent(Object.assign(new Event(type), { persisted }));
  vi.runAllTimers();
}

beforeEach(() => {
  vi.useFakeTimers();
  ports.length = 0;
  hear.mockClear();
  page = new AbortController();
  listen(hear, page.signal);
});
afterEach(() => page.abort());

test("a page that back or forward restores listens again, on one port", () => {
  happen("pageshow", false);
  expect(ports).toHaveLength(1);
  for (const round of [1, 2]) {
    happen("pagehide");
    expect(ports.at(-1)?.disconnect).toHaveBeenCalledOnce();
    happen("pageshow");
    expect(ports).toHaveLength(round + 1);
    expect(hear.mock.calls).toEqual(Array(round).fill([{ kind: "changed" }]));
  }
});

test("a port that the worker dropped is replaced once", () => {
  ports[0]?.onDisconnect.addListener.mock.calls[0]?.[0]();
  happen("pageshow");
  expect(ports).toHaveLength(2);
});

test("nothing listens again after the signal", () => {
  page.abort();
  expect(ports[0]?.disconnect).toHaveBeenCalledOnce();
  happen("pageshow");
  expect(ports).toHaveLength(1);
  expect(hear).not.toHaveBeenCalled();
});
