// The score tree in one shape, for the picture and the list that mirrors it.
import type { ScoreTree } from "../../../link/protocol";
import type { Level } from "../../levels";

export interface Branch {
  /** The ids of its dimension, attribute and value, as far as it goes. */
  path: string[];
  label: string;
  exposure: number;
  level: Level;
  note?: string;
  children: Branch[];
}

function branch(
  path: string[],
  label: string,
  node: Pick<Branch, "exposure" | "level">,
  children: Branch[],
): Branch {
  const { exposure, level } = node;
  return {
    path,
    label,
    exposure,
    level,
    children: children.sort((one, other) => other.exposure - one.exposure),
  };
}

/** Attributes of which nothing was found are left out, unless there is a verdict to take back. */
export function branchesOf(tree: ScoreTree): Branch {
  const dimensions = tree.dimensions.map((dimension) => {
    const attributes = dimension.attributes
      .filter(({ values, dismissed }) => values.length || dismissed.length)
      .map((attribute) => {
        const path = [dimension.id, attribute.id];
        const values = attribute.values.map((value) => ({
          ...branch([...path, value.fact.value], value.fact.value_label, value, []),
          note: value.accepted ? "You are fine sharing this" : value.sureness,
        }));
        return branch(path, attribute.label, attribute, values);
      });
    return branch([dimension.id], dimension.label, dimension, attributes);
  });
  return branch([], "You", tree, dimensions);
}

/** From the root down the path, as far as the tree still goes. */
export function trailTo(root: Branch, path: string[]): Branch[] {
  const next = root.children.find((child) => child.path.at(-1) === path[root.path.length]);
  return next ? [root, ...trailTo(next, path)] : [root];
}
