// Draws the map on two canvases. Dots are drawn on every frame. Lines cost far more, so while the map
// moves their canvas is only shifted and stretched, and it is drawn again at rest.
import type { FriendMap } from "../../../../link/protocol";
import type { Mark } from "./marks";
import { type Point, Viewport } from "./viewport";

export interface Scene {
  map: FriendMap;
  /** One for each node. */
  marks: Mark[];
  /** Places in the map's nodes, or -1. */
  selected: number;
  /** The circle that stands out, if any. */
  circle: number | null;
}

const REST_MS = 140;
const REACH = 14;
const MOST_NAMES = 70;
const MOST_CIRCLE_NAMES = 12;
const LONGEST_LABEL = 28;
const LABEL_HEIGHT = 20;

export class Painter {
  readonly view = new Viewport();
  private scene?: Scene;
  private circleLabels: { name: string; at: Point }[] = [];
  private hovered = -1;
  private linesDrawnAt = { zoom: 1, origin: { x: 0, y: 0 } };
  private frame = 0;
  private rest?: ReturnType<typeof setTimeout>;
  private readonly shapes = new Map<string, Path2D>();

  constructor(
    private readonly lines: HTMLCanvasElement,
    private readonly dots: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    const sizes = new ResizeObserver(() => this.redraw());
    sizes.observe(dots);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.frame);
      clearTimeout(this.rest);
    });
  }

  show(scene: Scene): void {
    const fresh = scene.map !== this.scene?.map;
    this.scene = scene;
    if (fresh) this.takeIn(scene.map);
    else this.requestDots();
  }

  private takeIn(map: FriendMap): void {
    this.hovered = -1;
    const members = Map.groupBy(map.nodes, ({ circle }) => circle);
    this.circleLabels = map.circles.map(({ name }, place) => {
      const nodes = members.get(place) ?? [];
      const quantile = (axis: keyof Point, share: number) =>
        nodes.map((node) => node[axis]).sort((a, b) => a - b)[Math.floor(share * nodes.length)] ?? 0;
      // Along the top of the circle, where it hides few dots.
      return { name, at: { x: quantile("x", 0.5), y: quantile("y", 0.05) } };
    });
    this.redraw();
  }

  move(change: (view: Viewport) => void): void {
    change(this.view);
    this.hovered = -1;
    this.requestDots();
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.drawLines(), REST_MS);
  }

  /** The place of the dot nearest to a point on the canvas, or -1 if none is within reach. */
  dotAt(point: Point, reach = REACH): number {
    let [nearest, least] = [-1, reach];
    this.scene?.map.nodes.forEach((node, place) => {
      const { x, y } = this.view.toScreen(node);
      const distance = Math.hypot(x - point.x, y - point.y);
      if (distance < least) [nearest, least] = [place, distance];
    });
    return nearest;
  }

  hover(place: number): void {
    if (place === this.hovered) return;
    this.hovered = place;
    this.dots.style.cursor = place < 0 ? "" : "pointer";
    this.requestDots();
  }

  private redraw(): void {
    this.view.width = this.dots.clientWidth;
    this.view.height = this.dots.clientHeight;
    this.drawLines();
    this.drawDots();
  }

  private requestDots(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.drawDots();
    });
  }

  private clear(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const width = Math.round(this.view.width * devicePixelRatio);
    const height = Math.round(this.view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    return pen;
  }

  private join(pen: CanvasRenderingContext2D, edges: FriendMap["edges"], points: Point[]): void {
    for (const [one, other] of edges) {
      const [from, to] = [points[one], points[other]];
      if (!from || !to || !(this.view.holds(from) || this.view.holds(to))) continue;
      // One stroke each: a single path that crosses itself thousands of times is far slower to fill.
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  }

  private drawLines(): void {
    if (!this.scene) return;
    const { nodes, edges } = this.scene.map;
    const pen = this.clear(this.lines);
    pen.strokeStyle = getComputedStyle(this.lines).color;
    pen.lineWidth = 1 / devicePixelRatio;
    pen.globalAlpha = Math.min(0.4, (6 * Math.sqrt(devicePixelRatio)) / Math.sqrt(edges.length + 1));
    this.join(
      pen,
      edges,
      nodes.map((node) => this.view.toScreen(node)),
    );
    this.linesDrawnAt = { zoom: this.view.zoom, origin: this.view.toScreen({ x: 0, y: 0 }) };
    this.lines.style.transform = "";
  }

  private followWithLines(): void {
    const { zoom, origin } = this.linesDrawnAt;
    const growth = this.view.zoom / zoom;
    const { x, y } = this.view.toScreen({ x: 0, y: 0 });
    this.lines.style.transform = `translate(${x - growth * origin.x}px, ${y - growth * origin.y}px) scale(${growth})`;
  }

  private shape(path: string): Path2D {
    const shape = this.shapes.get(path) ?? new Path2D(path);
    this.shapes.set(path, shape);
    return shape;
  }

  private drawDots(): void {
    if (!this.scene) return;
    const { map, marks, selected, circle } = this.scene;
    const { view } = this;
    const { color: ink, outlineColor: paper } = getComputedStyle(this.lines.parentElement as Element);
    this.followWithLines();
    const pen = this.clear(this.dots);
    const points = map.nodes.map((node) => view.toScreen(node));
    const inView = [...points.keys()].filter((place) => view.holds(points[place] as Point));
    const room = Math.sqrt((view.width * view.height * view.zoom) / points.length);
    const radius = Math.min(8, Math.max(2, room / 8));
    const singled = [...new Set([this.hovered, selected])].filter((place) => points[place]);

    pen.strokeStyle = ink;
    pen.globalAlpha = 0.4;
    if (singled.length) {
      this.join(
        pen,
        map.edges.filter(([one, other]) => singled.includes(one) || singled.includes(other)),
        points,
      );
    }
    const size = radius * devicePixelRatio;
    for (const place of inView) {
      const [{ x, y }, mark] = [points[place] as Point, marks[place] as Mark];
      pen.globalAlpha = circle === null || map.nodes[place]?.circle === circle ? 1 : 0.15;
      pen.fillStyle = mark.colour;
      pen.setTransform(size, 0, 0, size, x * devicePixelRatio, y * devicePixelRatio);
      pen.fill(this.shape(mark.shape));
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.globalAlpha = 1;

    const label = labeller(pen, view, ink, paper);
    const name = (place: number, strong: boolean) => {
      label(map.nodes[place]?.name ?? "", points[place] as Point, strong);
    };
    pen.lineWidth = 2;
    for (const place of singled) {
      const { x, y } = points[place] as Point;
      pen.beginPath();
      pen.arc(x, y, radius + 4, 0, 2 * Math.PI);
      pen.stroke();
      name(place, true);
    }
    if (inView.length <= MOST_NAMES) {
      for (const place of inView) name(place, false);
    } else {
      const named = this.circleLabels.filter((_, place) =>
        circle === null ? place < MOST_CIRCLE_NAMES : place === circle,
      );
      for (const { name, at } of named) label(name, view.toScreen(at), false);
    }
  }
}

/** Writes labels above points, leaving out any that would cover an earlier one. */
function labeller(pen: CanvasRenderingContext2D, view: Viewport, ink: string, paper: string) {
  const taken: (Point & { width: number })[] = [];
  pen.font = "600 12px Inter, system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return (whole: string, at: Point, strong: boolean): void => {
    if (!view.holds(at)) return;
    const letters = [...whole];
    const text = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : whole;
    const width = pen.measureText(text).width + 14;
    const x = Math.min(view.width - width / 2, Math.max(width / 2, at.x));
    const y = Math.max(LABEL_HEIGHT / 2, at.y - LABEL_HEIGHT);
    const covers = (box: (typeof taken)[number]) =>
      Math.abs(box.y - y) < LABEL_HEIGHT && Math.abs(box.x - x) < (box.width + width) / 2;
    if (taken.some(covers)) return;
    taken.push({ x, y, width });
    pen.fillStyle = strong ? ink : paper;
    pen.globalAlpha = strong ? 1 : 0.88;
    pen.beginPath();
    pen.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 6);
    pen.fill();
    pen.fillStyle = strong ? paper : ink;
    pen.globalAlpha = 1;
    pen.fillText(text, x, y + 0.5);
  };
}
