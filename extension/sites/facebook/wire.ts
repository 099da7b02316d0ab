// Facebook's three channels, each brought to one form: an operation's topic and its whole result.
import { isObject, type Json, object } from "../values";
import { at } from "./nodes";
import { type Topic, topicOf } from "./operations";

export const BLOCKS = 'script[type="application/json"][data-sjs]';

const PRELOADER = /adp_(\w+?)RelayPreloader_/;
const GUARD = "for (;;);";
const MAX_INDEX = 10_000;

export interface Result {
  topic: Topic;
  data: Json;
  /** Facebook reported an error, so a gap in the data does not mean that the site has changed. */
  failed: boolean;
}

export function fromPage(page: Document): Result[] {
  const isWanted = (block: string) =>
    [...block.matchAll(new RegExp(PRELOADER, "g"))].some(([, operation]) => topicOf(operation));
  const calls = callsIn(page, "RelayPrefetchedStreamCache", isWanted);
  return preloaded(calls.map((call) => [at(call, "3.0"), at(call, "3.1.__bbox.result")]));
}

export function fromRoute(body: string): Result[] {
  const preloads = documentsIn(body).filter((document) => document.__type === "preloader");
  return preloaded(preloads.map((preload) => [preload.id, at(preload, "result.result")]));
}

export const fromGraphql = (topic: Topic, body: string): Result => assemble(topic, documentsIn(body));

/** The page's calls of one module, each an array that starts with the module's name. */
export function callsIn(
  page: Document,
  module: string,
  isWanted = (block: string) => block.includes(`["${module}`),
): unknown[][] {
  const found: unknown[][] = [];
  const search = (value: unknown) => {
    if (Array.isArray(value) && typeof value[0] === "string" && value[0].split("@")[0] === module)
      found.push(value);
    else if (typeof value === "object" && value) Object.values(value).forEach(search);
  };
  for (const { textContent } of page.querySelectorAll(BLOCKS))
    if (textContent && isWanted(textContent)) search(parse(textContent));
  return found;
}

function documentsIn(body: string): Json[] {
  const lines = body.split("\n").flatMap((line) => (line.startsWith(GUARD) ? unguarded(line) : [line]));
  return lines.map(parse).filter(isObject);
}

/** Guarded documents may share a line. Inside a JSON string a quote is escaped, so this cannot split one. */
const unguarded = (line: string) => line.split(/for \(;;\);(?=\{"\w+":)/);

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function preloaded(chunks: [id: unknown, chunk: unknown][]): Result[] {
  const streams = new Map<string, Json[]>();
  for (const [id, chunk] of chunks) {
    if (typeof id !== "string" || !isObject(chunk)) continue;
    if (!streams.get(id)?.push(chunk)) streams.set(id, [chunk]);
  }
  return [...streams].flatMap(([id, stream]) => {
    const topic = topicOf(PRELOADER.exec(id)?.[1] ?? id);
    return topic ? [assemble(topic, stream)] : [];
  });
}

/** A $stream$ chunk brings one more edge and a $defer$ chunk more fields. Each says where it belongs. */
function assemble(topic: Topic, chunks: Json[]): Result {
  const data: Json = {};
  for (const chunk of chunks) {
    const target = reach(data, Array.isArray(chunk.path) ? chunk.path : []);
    if (target) merge(target, object(chunk.data));
  }
  return { topic, data, failed: chunks.some((chunk) => chunk.errors || chunk.error) };
}

function reach(root: Json, path: unknown[]): Json | null {
  let target = root;
  for (const [place, step] of path.entries()) {
    const key = String(step);
    if (key === "__proto__" || (Array.isArray(target) && !(Number(step) < MAX_INDEX))) return null;
    if (!isBranch(target[key])) target[key] = typeof path[place + 1] === "number" ? [] : {};
    target = target[key] as Json;
  }
  return Array.isArray(target) ? null : target;
}

function merge(target: Json, source: Json): void {
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (key === "__proto__") continue;
    if (isBranch(old) && isBranch(value) && Array.isArray(old) === Array.isArray(value)) merge(old, value);
    else target[key] = value ?? old ?? null;
  }
}

const isBranch = (value: unknown): value is Json => typeof value === "object" && value !== null;
