// Keeps exactly one badge on each of the user's own posts, as the feed empties, refills and reuses its rows.
import { worker } from "../link/messages";
import type { Post } from "../link/protocol";
import { Recent } from "../sites/recent";
import type { Session } from "../sites/site";
import { BadgeElement, type Look } from "./badge";
import { watchFeed } from "./feed";

const CHECKING = { level: "pending", label: "Checking this post" } as const;
const UNAVAILABLE = {
  level: "not_checked",
  label: "Not checked, because the companion is not connected",
} as const;

const REMEMBERED = 60;
const LATEST_PAINT_MS = 500;

export class Badges {
  private readonly rescan: () => void;
  /** Kept up to date too, so that a row which is filled again is drawn right at once. */
  private readonly recent = new Recent<Look>(REMEMBERED);
  private readonly placed = new Map<Element, BadgeElement>();
  private paintTimer: number | null = null;

  constructor(
    private readonly session: Session,
    private readonly open: (badge: BadgeElement) => void,
    signal: AbortSignal,
  ) {
    this.rescan = watchFeed(session.posts, (posts) => this.place(posts), signal);
    document.addEventListener("scroll", () => this.paintTimer && this.paint(), { capture: true, signal });
    signal.addEventListener("abort", () => {
      for (const post of this.placed.keys()) this.remove(post);
    });
  }

  /** Asks ahead, so that a post is drawn with its finished badge as it scrolls into view. */
  expect(posts: Post[], stored: Promise<unknown>): void {
    const own = posts.flatMap(({ id, kind }) => (id && kind !== "incidental" ? [id] : []));
    const fresh = own.filter((id) => !this.recent.has(id));
    for (const id of fresh) this.recent.set(id, CHECKING);
    void stored.then(() => this.ask(fresh));
    // The anchors may not have been able to place these before.
    this.rescan();
  }

  refresh(): void {
    void this.ask([...this.recent.keys(), ...Array.from(this.placed.values(), (badge) => badge.postId)]);
  }

  private place(posts: Set<Element>): void {
    for (const post of this.placed.keys())
      if (!post.isConnected || !post.matches(this.session.posts.selector)) this.remove(post);
    const fresh: string[] = [];
    for (const post of posts) {
      const placement = post.isConnected ? this.session.posts.place(post) : null;
      const old = this.placed.get(post);
      if (old && old.postId === placement?.id && old.host.parentNode === placement.before.parentNode)
        continue;
      this.remove(post);
      if (!placement) continue;
      const badge = new BadgeElement(placement.id, this.open);
      const look = this.recent.get(placement.id);
      this.recent.set(placement.id, look ?? CHECKING);
      badge.say(look ?? CHECKING);
      badge.paint();
      placement.before.before(badge.host);
      this.placed.set(post, badge);
      if (!look) fresh.push(placement.id);
    }
    void this.ask(fresh);
  }

  private remove(post: Element): void {
    this.placed.get(post)?.host.remove();
    this.placed.delete(post);
  }

  private async ask(ids: string[]): Promise<void> {
    if (!ids.length) return;
    const posts = [...new Set(ids)];
    const result = await worker.call({ type: "badges", account: this.session.key, posts }).catch(() => null);
    const looks = new Map(posts.map((id, place) => [id, result?.badges[place] ?? UNAVAILABLE]));
    for (const [id, look] of looks) if (this.recent.has(id)) this.recent.set(id, look);
    const stale = [...this.placed.values()].filter((badge) => {
      const look = looks.get(badge.postId);
      return look && badge.say(look);
    });
    // On a long page a frame costs far more than all else here, so what is out of sight waits for the site's next.
    if (stale.some((badge) => badge.isOnScreen)) this.paint();
    else if (stale.length) this.paintTimer ??= window.setTimeout(() => this.paint(), LATEST_PAINT_MS);
  }

  private paint(): void {
    if (this.paintTimer) clearTimeout(this.paintTimer);
    this.paintTimer = null;
    for (const badge of this.placed.values()) badge.paint();
  }
}
