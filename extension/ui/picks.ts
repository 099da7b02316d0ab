import { useState } from "preact/hooks";

/** Checkboxes over a list. None is ticked to begin with, unless it is in `first`. */
export function usePicks<T extends { id: string }>(offered: T[], first: T[] = []) {
  const [ticked, setTicked] = useState(() => new Set(first.map(({ id }) => id)));
  const box = ({ id }: T) =>
    ({
      type: "checkbox",
      checked: ticked.has(id),
      onChange: () => setTicked((last) => last.symmetricDifference(new Set([id]))),
    }) as const;
  return { ticked, setTicked, picked: offered.filter(({ id }) => ticked.has(id)), box };
}
