// A reply with every value stripped, which is safe to attach to a bug report.

const DEPTH = 24;
const MOST_KEYS = 2000;
// Anything else used as a key could be an id, a handle or a link.
const FIELD_NAME = /^[a-z_$][a-zA-Z_$]{0,60}\d?$/;

/** The body may be one JSON document, or one to a line. */
export function shapeOf(body: string): unknown {
  let keys = 0;
  function strip(value: unknown, depth: number): unknown {
    if (value === null || typeof value !== "object") return value === null ? "null" : typeof value;
    if (depth > DEPTH || keys > MOST_KEYS) return "more";
    if (Array.isArray(value)) return value.slice(0, 2).map((item) => strip(item, depth + 1));
    const entries = Object.entries(value).slice(0, MOST_KEYS);
    keys += entries.length;
    return Object.fromEntries(
      entries.map(([key, item]) => [FIELD_NAME.test(key) ? key : "(key)", strip(item, depth + 1)]),
    );
  }
  function parse(text: string): unknown {
    try {
      return strip(JSON.parse(text.slice(text.search(/[[{]/))), 0);
    } catch {
      return null;
    }
  }
  return parse(body) ?? body.split("\n", 5).map((line) => parse(line) ?? "not JSON");
}
