// The score tree as rings. It is for the pointer: the list beside it does the same by keyboard.
import { useState } from "preact/hooks";
import { points } from "../../levels";
import type { Branch } from "./branches";

const HUB = 78;
/** The edges of the rings, by the depth of the branch at the hub. */
const RINGS = [
  [HUB, 176, 282, 298],
  [HUB, 188, 298],
  [HUB, 298],
];
/** A branch with no exposure still needs room for its name. */
const LEAST_WEIGHT = 0.16;
const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 16;

interface Slice {
  branch: Branch;
  /** In turns, clockwise from the top. */
  from: number;
  to: number;
  inner: number;
  outer: number;
}

function slicesUnder(parent: Branch, from: number, to: number, [inner, ...edges]: number[]): Slice[] {
  const [outer] = edges;
  if (inner === undefined || outer === undefined) return [];
  const weight = (branch: Branch) => LEAST_WEIGHT + branch.exposure;
  const scale = (to - from) / parent.children.reduce((sum, child) => sum + weight(child), 0);
  let end = from;
  return parent.children.flatMap((branch) => {
    const start = end;
    end += scale * weight(branch);
    return [{ branch, from: start, to: end, inner, outer }, ...slicesUnder(branch, start, end, edges)];
  });
}

function at(turn: number, radius: number): string {
  return `${radius * Math.sin(2 * Math.PI * turn)} ${-radius * Math.cos(2 * Math.PI * turn)}`;
}

/** Each edge is drawn in two halves, because one arc cannot make a whole circle. */
function outline({ from, to, inner, outer }: Slice): string {
  const edge = (radius: number, clockwise: number, end: number) =>
    [(from + to) / 2, end]
      .map((turn) => `A${radius} ${radius} 0 0 ${clockwise} ${at(turn, radius)}`)
      .join("");
  return `M${at(from, outer)}${edge(outer, 1, to)}L${at(to, inner)}${edge(inner, 0, from)}Z`;
}

function wrapped(text: string, letters: number, most: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "gu")) ?? [];
  return lines
    .slice(0, most)
    .map((line, place) => (place === most - 1 && lines.length > most ? `${line}…` : line));
}

function Lines({ lines, y = 0 }: { lines: string[]; y?: number }) {
  return lines.map((line, place) => (
    <text key={place} y={y + (place - (lines.length - 1) / 2) * LINE_HEIGHT}>
      {line}
    </text>
  ));
}

function Label({ slice }: { slice: Slice }) {
  const { branch, from, to, inner, outer } = slice;
  const [turn, radius] = [(from + to) / 2, (inner + outer) / 2];
  const across = 2 * Math.PI * (to - from) * (inner + radius) * 0.5;
  const room = Math.min(Math.floor(across / LINE_HEIGHT), 4);
  const letters = Math.floor((outer - inner - 14) / LETTER_WIDTH);
  if (!room || letters < 5) return null;
  const lines = wrapped(branch.label, letters, Math.min(room, 3));
  if (lines.length < room && branch.exposure) lines.push(String(points(branch.exposure)));
  // A narrow slice has its name along the radius, never upside down.
  const angle = across > outer - inner ? 0 : 360 * turn + (turn < 0.5 ? -90 : 90);
  return (
    <g class="label" transform={`translate(${at(turn, radius)}) rotate(${angle})`}>
      <Lines lines={lines} />
    </g>
  );
}

function isWithin(branch: Branch, chosen: Branch): boolean {
  return chosen.path.every((id, depth) => (branch.path[depth] ?? id) === id);
}

export function Sunburst({ hub, chosen, open }: { hub: Branch; chosen: Branch; open(path: string[]): void }) {
  const [pointed, setPointed] = useState<Branch>();
  const slices = slicesUnder(hub, 0, 1, RINGS[hub.path.length] ?? []);
  const shown = pointed ?? chosen;
  const go = (path: string[]) => () => {
    setPointed(undefined);
    open(path);
  };
  return (
    <svg
      class="sunburst"
      viewBox="-300 -300 600 600"
      role="img"
      aria-label={`${hub.label}, drawn as rings. The list that follows holds the same.`}
    >
      <g key={hub.path.join()} class="rings" onPointerLeave={() => setPointed(undefined)}>
        {!slices.length && <circle class="blank" r="188" />}
        {slices.map((slice) => (
          <g
            key={slice.branch.path.join()}
            class={`slice ${slice.branch.level} ${isWithin(slice.branch, chosen) ? "" : "aside"} ${slice.inner === HUB ? "innermost" : ""}`}
            onPointerEnter={() => setPointed(slice.branch)}
            onPointerUp={go(slice.branch.path)}
          >
            <path d={outline(slice)} />
            <Label slice={slice} />
          </g>
        ))}
      </g>
      <g class={chosen.path.length ? "hub zoomed" : "hub"} onPointerUp={go(chosen.path.slice(0, -1))}>
        <circle r={HUB - 3} />
        <Lines lines={wrapped(shown.label, 14, 2)} y={-38} />
        <text class="points" y="3">
          {points(shown.exposure)}
        </text>
        <text class="hint" y="33">
          of 100
        </text>
        {chosen.path.length > 0 && (
          <text class="up" y="55">
            ‹ Back
          </text>
        )}
      </g>
    </svg>
  );
}
