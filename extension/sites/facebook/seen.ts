import type { Observation } from "../../link/protocol";

type Lists = "people" | "lists" | "edges" | "posts" | "deleted_posts" | "likes";

/** An observation that the readers of one reply add to. */
export type Seen = Observation & Required<Pick<Observation, Lists>>;

export function nothingSeen(): Seen {
  return { people: [], lists: [], edges: [], posts: [], deleted_posts: [], likes: [] };
}
