// One tab of a site. Whenever the signed-in account changes, everything for the old one ends.
import type { Session, Site } from "../sites/site";
import type { Heard } from "./replies";
import { Visit } from "./visit";

export class Tab {
  private current!: { session: Session | null; visit: Visit; end: AbortController };

  private readonly visited = new Set<string | undefined>();

  /** `isLate` says that the page has been open for a while, as after an update. */
  constructor(
    private readonly site: Site,
    private readonly signal: AbortSignal,
    isLate: boolean,
  ) {
    const session = site.open(document);
    if (isLate) this.visited.add(session?.key.id);
    this.begin(session);
  }

  read(reply: Heard): void {
    if (!this.current.session || this.current.session.isCurrent?.() === false) {
      const session = this.site.open(document);
      if (session || this.current.session) {
        this.current.end.abort();
        this.begin(session);
      }
    }
    this.current.visit.read(reply);
  }

  private begin(session: Session | null): void {
    const end = new AbortController();
    const visit = new Visit(
      session,
      AbortSignal.any([this.signal, end.signal]),
      this.visited.has(session?.key.id),
    );
    this.visited.add(session?.key.id);
    this.current = { session, end, visit };
  }
}
