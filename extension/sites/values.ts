// Turns untrusted JSON into values that the companion's records accept.
export type Json = Record<string, unknown>;

const MAX_LABEL = 2_000;
const MAX_TEXT = 100_000;
const MAX_URL = 4_000;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const object = (value: unknown): Json => (isObject(value) ? value : {});
export const objects = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isObject) : []);
export const present = <T>(value: T | null | undefined): value is T => value !== null && value !== undefined;

function clipped(value: unknown, limit: number): string {
  // Clipping can split an emoji, and the companion refuses half of one.
  return typeof value === "string" ? value.slice(0, limit).replace(/\p{Surrogate}/gu, "\uFFFD") : "";
}

export const label = (value: unknown): string => clipped(value, MAX_LABEL).trim();
export const text = (value: unknown): string => clipped(value, MAX_TEXT).trim();
export const flag = (value: unknown): boolean | null => (typeof value === "boolean" ? value : null);

export function count(value: unknown): number | null {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : null;
}

export function url(value: unknown): string | null {
  if (typeof value !== "string" || !URL.canParse(value)) return null;
  const { href } = new URL(value);
  return /^https?:\/\//.test(href) && href.length <= MAX_URL ? href : null;
}

export function date(value: unknown): string | null {
  const time = new Date(typeof value === "string" ? value : Number.NaN);
  const year = time.getUTCFullYear();
  return year >= 1970 && year <= 9998 ? time.toISOString() : null;
}

/** The last of each id, without the gaps. */
export function uniqueById<T extends { id?: string | null }>(records: (T | null)[]): T[] {
  return [...new Map(records.filter(present).map((record) => [record.id, record])).values()];
}

/** Null when none of the values is a count. */
export function total(values: unknown[]): number | null {
  const counts = values.map(count).filter(present);
  return counts.length ? counts.reduce((sum, one) => sum + one) : null;
}
