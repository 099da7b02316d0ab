// Mouse, touch and keyboard on the map.
import type { Painter } from "./painter";
import type { Point, Viewport } from "./viewport";

export const ZOOM_STEP = 1.6;
const PAN_STEP = 60;
const CLICK_SLACK = 5;

const KEYS: Record<string, (view: Viewport) => void> = {
  ArrowLeft: (view) => view.pan(PAN_STEP, 0),
  ArrowRight: (view) => view.pan(-PAN_STEP, 0),
  ArrowUp: (view) => view.pan(0, PAN_STEP),
  ArrowDown: (view) => view.pan(0, -PAN_STEP),
  "+": (view) => view.zoomBy(ZOOM_STEP),
  "=": (view) => view.zoomBy(ZOOM_STEP),
  "-": (view) => view.zoomBy(1 / ZOOM_STEP),
  "0": (view) => view.reset(),
};

const apart = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** `pick` gets a place in the map's nodes, or -1 for none. */
export function watchGestures(
  canvas: HTMLCanvasElement,
  painter: Painter,
  pick: (place: number) => void,
  signal: AbortSignal,
): void {
  const held = new Map<number, Point>();
  let travelled = 0;
  const at = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const on = <K extends keyof HTMLElementEventMap>(type: K, hear: (event: HTMLElementEventMap[K]) => void) =>
    canvas.addEventListener(type, hear, { signal, passive: false });

  on("pointerdown", (event) => {
    if (event.button) return;
    if (!held.size) travelled = 0;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, at(event));
  });
  on("pointermove", (event) => {
    const [from, to] = [held.get(event.pointerId), at(event)];
    if (!from) return painter.hover(painter.dotAt(to));
    const otherFinger = [...held.values()].find((point) => point !== from);
    held.set(event.pointerId, to);
    travelled += apart(from, to);
    painter.move((view) =>
      otherFinger
        ? view.zoomBy(apart(to, otherFinger) / (apart(from, otherFinger) || 1), otherFinger)
        : view.pan(to.x - from.x, to.y - from.y),
    );
  });
  on("lostpointercapture", (event) => held.delete(event.pointerId));
  on("pointerleave", () => painter.hover(-1));
  on("click", (event) => travelled < CLICK_SLACK && pick(painter.dotAt(at(event))));
  on("wheel", (event) => {
    // With the whole map in view there is no further out to go, so the page scrolls instead.
    if (painter.view.zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return;
    event.preventDefault();
    painter.move((view) => view.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), at(event)));
  });
  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = KEYS[event.key];
    if (move) painter.move(move);
    else if (event.key === "Enter") pick(painter.dotAt(painter.view.middle, Infinity));
    else if (event.key === "Escape") pick(-1);
    else return;
    event.preventDefault();
  });
}
