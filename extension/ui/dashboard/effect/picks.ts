import { useState } from "preact/hooks";

/** Nothing is picked to begin with, since what follows cannot be undone. */
export function usePicks<T extends { id: string }>(offered: T[]) {
  const [ids, setIds] = useState(new Set<string>());
  const box = ({ id }: T) =>
    ({
      type: "checkbox",
      checked: ids.has(id),
      onChange: () => setIds((last) => last.symmetricDifference(new Set([id]))),
    }) as const;
  return { picked: offered.filter(({ id }) => ids.has(id)), box };
}
