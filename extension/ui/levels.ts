// How each badge level looks. The shape differs too, so colour is never the only signal.
import type { Badge } from "../link/protocol";

export type Level = Badge["level"];

/** Paths are strokes in a 24 by 24 box, drawn white on the colour. */
export const LEVELS: Record<Level, { colour: string; path: string }> = {
  pending: { colour: "#6b7280", path: "M7.5 12h.01M12 12h.01M16.5 12h.01" },
  not_checked: { colour: "#6b7280", path: "M9.3 9.6a2.8 2.8 0 1 1 4.3 2.4c-1 .6-1.6 1-1.6 2M12 17h.01" },
  nothing: { colour: "#3f7a6c", path: "M8 12h8" },
  mild: { colour: "#b26205", path: "M5.5 12q6.5-8 13 0q-6.5 8-13 0M12 12h.01" },
  serious: { colour: "#c62f3e", path: "M12 6.5v7M12 17.3h.01" },
};

/** Exposure is shown from 0 to 100. */
export function points(exposure: number): number {
  return Math.round(100 * exposure);
}
