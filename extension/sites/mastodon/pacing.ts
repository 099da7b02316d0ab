// Our calls spend the same allowance as the page's own, so half of it is always left to the page.
const PAGE_SHARE = 0.5;
const PACE_MS = 150;
const UNTOLD_MS = 60_000;
const MARGIN_MS = 1_000;
/** The window for deletions, the longest of any call that we make. */
const LONGEST_MS = 30 * 60_000;

export function pauseAfter({ status, headers }: Response): number {
  const number = (name: string) => Number.parseFloat(headers.get(name) ?? "");
  const time = (name: string) => Date.parse(headers.get(name) ?? "");
  const spent = number("X-RateLimit-Remaining") <= number("X-RateLimit-Limit") * PAGE_SHARE;
  if (status !== 429 && !spent) return PACE_MS;

  // The reset is on the server's clock, which may be far from this computer's.
  const now = time("Date") || Date.now();
  const waits = [time("X-RateLimit-Reset") - now, number("Retry-After") * 1000].filter((wait) => wait >= 0);
  return Math.min(waits.length ? Math.max(...waits) : UNTOLD_MS, LONGEST_MS) + MARGIN_MS;
}
