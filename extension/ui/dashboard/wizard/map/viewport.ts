// The part of the unit square that is in view.

export interface Point {
  x: number;
  y: number;
}

const MARGIN = 28;
const MOST_ZOOM = 40;
const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export class Viewport {
  width = 1;
  height = 1;
  zoom = 1;
  centre: Point = { x: 0.5, y: 0.5 };

  /** Pixels per unit. The square is stretched to fill the frame. */
  get scale(): Point {
    return { x: this.zoom * (this.width - 2 * MARGIN), y: this.zoom * (this.height - 2 * MARGIN) };
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  toScreen({ x, y }: Point): Point {
    const { scale, centre, middle } = this;
    return { x: middle.x + (x - centre.x) * scale.x, y: middle.y + (y - centre.y) * scale.y };
  }

  holds({ x, y }: Point): boolean {
    return x > -MARGIN && y > -MARGIN && x < this.width + MARGIN && y < this.height + MARGIN;
  }

  pan(x: number, y: number): void {
    const { scale, centre } = this;
    this.centre = { x: clamp(centre.x - x / scale.x, 0, 1), y: clamp(centre.y - y / scale.y, 0, 1) };
  }

  /** What is under `at` stays there, until the whole map fits. */
  zoomBy(factor: number, at: Point = this.middle): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, MOST_ZOOM);
    const growth = this.zoom / before - 1;
    this.pan((this.middle.x - at.x) * growth, (this.middle.y - at.y) * growth);
    if (this.zoom === 1) this.reset();
  }

  reset(): void {
    this.zoom = 1;
    this.centre = { x: 0.5, y: 0.5 };
  }
}
