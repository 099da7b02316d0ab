// One badge. To the site every badge is the same empty, clipped element of the same size.
import type { Badge } from "../link/protocol";
import { LEVELS } from "../ui/levels";

const SVG = "http://www.w3.org/2000/svg";
// Important rules of a shadow root beat the page's own, so the site cannot stretch a badge to measure it.
const STYLE = `
:host { all: initial !important; display: inline-block !important; flex: none !important; contain: size !important;
  overflow: clip !important;
  width: 24px !important; height: 24px !important; margin-inline: 6px !important;
  vertical-align: middle !important; align-self: center !important; }
button { all: unset; display: block; width: 24px; height: 24px; border-radius: 50%; cursor: pointer; }
button:hover { filter: brightness(1.15); }
button:focus-visible { outline: 2px solid #fff; outline-offset: -4px; }
svg { display: block; width: 24px; height: 24px; overflow: visible; pointer-events: none;
  fill: none; stroke: #fff; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }`;

export type Look = Pick<Badge, "level" | "label">;

let blank: Node[] | undefined;

/** Copying costs the page less than building. */
function blankParts(): [HTMLStyleElement, HTMLButtonElement] {
  if (!blank) {
    const [style, button] = [document.createElement("style"), document.createElement("button")];
    style.textContent = STYLE;
    const picture = button.appendChild(document.createElementNS(SVG, "svg"));
    picture.append(document.createElementNS(SVG, "path"));
    blank = [style, button];
  }
  return blank.map((part) => part.cloneNode(true)) as [HTMLStyleElement, HTMLButtonElement];
}

export class BadgeElement {
  readonly host = document.createElement("span");
  private readonly button: HTMLButtonElement;
  private said: Look | null = null;
  private painted: Look["level"] | null = null;

  constructor(
    readonly postId: string,
    open: (badge: BadgeElement) => void,
  ) {
    const [style, button] = blankParts();
    this.button = button;
    this.host.dataset.whosees = "badge";
    this.host.attachShadow({ mode: "closed" }).append(style, this.button);
    this.button.addEventListener("click", (event) => {
      // Sites open a post on any click inside it.
      event.preventDefault();
      event.stopPropagation();
      if (event.isTrusted) open(this);
    });
    // They also take Enter and Space as shortcuts.
    for (const type of ["keydown", "keyup", "mousedown", "mouseup"]) {
      this.button.addEventListener(type, (event) => {
        if (!(event instanceof KeyboardEvent) || ["Enter", " "].includes(event.key)) event.stopPropagation();
      });
    }
  }

  /** Changes its words at once. True if it now needs to be painted. */
  say({ level, label }: Look): boolean {
    if (label !== this.said?.label) this.button.title = `WhoSees: ${label}`;
    this.said = { level, label };
    return level !== this.painted;
  }

  paint(): void {
    if (!this.said || this.said.level === this.painted) return;
    this.painted = this.said.level;
    this.button.style.backgroundColor = LEVELS[this.painted].colour;
    this.button.querySelector("path")?.setAttribute("d", LEVELS[this.painted].path);
  }

  get isOnScreen(): boolean {
    const { top, bottom } = this.host.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  focus(): void {
    this.button.focus();
  }
}
