// Keeps exactly one badge on each of the user's own posts, as the feed empties, refills and reuses its rows.
import { worker } from "../link/messages";
import type { Session } from "../sites/site";
import { BadgeElement } from "./badge";
import { watchFeed } from "./feed";

const CHECKING = { level: "pending", label: "Checking this post" } as const;
const UNAVAILABLE = {
  level: "not_checked",
  label: "Not checked, because the companion is not connected",
} as const;

export class Badges {
  /** For when a reply has brought posts that the anchors could not place before. */
  readonly rescan: () => void;
  private readonly placed = new Map<Element, BadgeElement>();

  constructor(
    private readonly session: Session,
    private readonly open: (badge: BadgeElement) => void,
    signal: AbortSignal,
  ) {
    this.rescan = watchFeed(session.posts, (posts) => this.place(posts), signal);
    signal.addEventListener("abort", () => {
      for (const post of this.placed.keys()) this.remove(post);
    });
  }

  refresh(): void {
    void this.fill([...this.placed.values()]);
  }

  private place(posts: Set<Element>): void {
    for (const post of this.placed.keys())
      if (!post.isConnected || !post.matches(this.session.posts.selector)) this.remove(post);
    const fresh: BadgeElement[] = [];
    for (const post of posts) {
      const placement = post.isConnected ? this.session.posts.place(post) : null;
      const old = this.placed.get(post);
      if (old && old.postId === placement?.id && old.host.parentNode === placement.before.parentNode)
        continue;
      this.remove(post);
      if (!placement) continue;
      const badge = new BadgeElement(placement.id, this.open);
      badge.show(CHECKING);
      placement.before.before(badge.host);
      this.placed.set(post, badge);
      fresh.push(badge);
    }
    void this.fill(fresh);
  }

  private remove(post: Element): void {
    this.placed.get(post)?.host.remove();
    this.placed.delete(post);
  }

  private async fill(badges: BadgeElement[]): Promise<void> {
    if (!badges.length) return;
    const posts = badges.map((badge) => badge.postId);
    const result = await worker.call({ type: "badges", account: this.session.key, posts }).catch(() => null);
    badges.forEach((badge, place) => {
      badge.show(result?.badges[place] ?? UNAVAILABLE);
    });
  }
}
