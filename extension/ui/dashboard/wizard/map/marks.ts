// How dots look. Each has a shape as well as a colour, and the colours hold on light and dark.

export interface Mark {
  colour: string;
  /** A filled path around the origin, of radius about 1. */
  shape: string;
}

const ROUND = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
const SQUARE = "M-.85-.85h1.7v1.7h-1.7z";
const TRIANGLE = "M0-1.2L1.15 .9h-2.3z";
const DIAMOND = "M0-1.25L1.15 0L0 1.25L-1.15 0z";
const PLUS = "M-.4-1.1h.8v.7h.7v.8h-.7v.7h-.8v-.7h-.7v-.8h.7z";
const CROSS = "M-1.1-.6l.5-.5l.6 .6l.6-.6l.5 .5l-.6 .6l.6 .6l-.5 .5l-.6-.6l-.6 .6l-.5-.5l.6-.6z";
const RING = `${ROUND}M-.5 0a.5 .5 0 1 1 1 0a.5 .5 0 1 1-1 0`;

const SHAPES = [ROUND, SQUARE, TRIANGLE, DIAMOND, PLUS];
const COLOURS = ["#5b73f0", "#d9730d", "#1a9c7d", "#d6529b", "#2496c8", "#9a62e0", "#7f9420", "#de4f4a"];

export const MAY_SEE: Mark = { colour: "#1a9c7d", shape: ROUND };
export const MAY_NOT: Mark = { colour: "#d9730d", shape: CROSS };
export const NO_CIRCLE: Mark = { colour: "#848d9c", shape: RING };

/** Five shapes and eight colours repeat together only after forty circles. */
export function circleMark(place: number | null): Mark {
  if (place === null) return NO_CIRCLE;
  return {
    colour: COLOURS[place % COLOURS.length] as string,
    shape: SHAPES[place % SHAPES.length] as string,
  };
}
