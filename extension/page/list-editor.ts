// Shows our checklist on the site's list pages, and ticks rows that the user has brought on screen.
// It never scrolls, saves or unticks.
import { worker } from "../link/messages";
import type { ListEditorAnchors, ListRow } from "../sites/site";
import { Frame } from "./frame";

// The site changes pages without telling anyone.
const WATCH_MS = 500;

export class ListEditor {
  private frame: Frame | null = null;
  private dismissed = false;
  private offered: { list: string | null; rows: ListRow[] } = { list: null, rows: [] };

  constructor(
    private readonly anchors: ListEditorAnchors,
    private readonly nonce: string,
    signal: AbortSignal,
  ) {
    const timer = setInterval(() => this.follow(), WATCH_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.frame?.remove();
    });
  }

  /** Until the user leaves the list pages. */
  dismiss(): void {
    this.dismissed = true;
    this.follow();
  }

  offerRows(): void {
    this.offered = { list: this.anchors.listName(), rows: this.anchors.rows().filter(isOnScreen) };
    const rows = this.offered.rows.map(({ name, id, ticked }) => ({ name, id, ticked }));
    void worker.relay({ kind: "rows", list: this.offered.list, rows });
  }

  tick(places: number[]): void {
    const { list, rows } = this.offered;
    this.offered = { list: null, rows: [] };
    let count = 0;
    for (const place of places) {
      const row = rows[place];
      // The page may have moved on since it was read, or with the last click.
      const now = this.anchors.rows().find(({ control }) => control === row?.control);
      if (
        !now ||
        now.name !== row?.name ||
        now.ticked !== false ||
        !isOnScreen(now) ||
        this.anchors.listName() !== list
      )
        break;
      now.control.click();
      count++;
    }
    void worker.relay({ kind: "ticked", count, stopped: count < places.length });
  }

  private follow(): void {
    const isOpen = this.anchors.isOpen();
    if (!isOpen) this.dismissed = false;
    if (isOpen && !this.dismissed) {
      this.frame ??= new Frame("lists", { nonce: this.nonce });
    } else {
      this.frame?.remove();
      this.frame = null;
    }
  }
}

function isOnScreen({ control }: ListRow): boolean {
  const { x, y, width, height } = control.getBoundingClientRect();
  return document.elementsFromPoint(x + width / 2, y + height / 2).includes(control);
}
