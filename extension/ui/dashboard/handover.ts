import { useEffect, useState } from "preact/hooks";
import type { FactLabel } from "../../link/protocol";

/** Opens a page on something private, which must stay out of the address and so out of the browser's history. */
export function handover<T>(page: string, otherwise: T) {
  let waiting = otherwise;
  return {
    open(value: T): void {
      waiting = value;
      location.hash = page;
    },
    /** The page's state, starting from what was handed over. */
    useState() {
      useEffect(() => {
        waiting = otherwise;
      }, []);
      return useState(waiting);
    },
  };
}

/** A dimension, then an attribute, then a value. */
export const treePath = handover<string[]>("score", []);
export const fixSearch = handover("fixes", "");

export function fixesFor(fact: FactLabel): void {
  fixSearch.open(`${fact.label} ${fact.value}`);
}
