// Finds things in a result by their shape. One thing comes as many partial copies, which share its id.
import { isObject, type Json, label, object, objects, present } from "../values";

// A shared post is someone else's, and "ghl" parts are decoys against advert blockers.
const SKIPPED = /^(attached_story|ghl_|__module_)/;

export function at(value: unknown, path: string): unknown {
  return path.split(".").reduce((parent, key) => (parent as Json | null | undefined)?.[key], value);
}

/** Every object below the root, outermost first. */
export function within(root: unknown): Json[] {
  const queue = [root];
  for (const value of queue) {
    if (typeof value !== "object" || !value) continue;
    for (const key in value) {
      const child = (value as Json)[key];
      if (typeof child === "object" && child && !SKIPPED.test(key)) queue.push(child);
    }
  }
  return queue.filter(isObject);
}

export class Nodes {
  readonly all: Json[];
  readonly byId = new Map<string, Json[]>();

  constructor(data: Json) {
    this.all = within(data);
    for (const node of this.all)
      if (typeof node.id === "string" && !this.byId.get(node.id)?.push(node)) this.byId.set(node.id, [node]);
  }

  copiesOf(id: unknown): Json[] {
    return this.byId.get(String(id)) ?? [];
  }

  /** Every object that stands under this key. */
  under(key: string): Json[] {
    return objects(this.all.map((node) => node[key]));
  }
}

export const every = (copies: Json[], path: string) => copies.map((copy) => at(copy, path)).filter(present);
export const first = (copies: Json[], path: string): unknown => every(copies, path)[0];
export const textOf = (value: unknown): string => label(object(value).text);

export function isConnection(value: unknown): value is Json {
  return isObject(value) && Array.isArray(value.edges ?? value.nodes);
}

export function rowsOf(connection: unknown): Json[] {
  const { edges, nodes } = object(connection);
  return edges ? objects(objects(edges).map((edge) => edge.node)) : objects(nodes);
}

/** What the mentions, tags and links in a text point to. */
export const entitiesIn = (texts: unknown[]): Json[] =>
  objects(texts.flatMap((text) => objects(object(text).ranges).map((range) => range.entity)));
