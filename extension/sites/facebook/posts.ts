// Decides which posts and comments concern the user, and remembers what later replies and the badges need.
import type { Audience, Post } from "../../link/protocol";
import { Recent } from "../recent";
import { type Json, objects, present, text } from "../values";
import { type Audiences, ONLY_ME, selected, UNKNOWN } from "./audience";
import { commentParts, numericId, storyParts } from "./ids";
import { postIn, profileIn } from "./links";
import { at, every, first, isConnection, type Nodes } from "./nodes";
import type { Facts } from "./operations";
import type { Seen } from "./seen";
import { commentOf, contentOf, type Entry, isComment, isStory, storyOf } from "./stories";

const FEEDS = ["news_feed", "timeline_list_feed_units", "timeline_manage_feed_units", "group_feed"];
const THREADS = ["comments", "replies_connection"];
const REMEMBERED = 1_000;

interface Own {
  post: Post;
  tagged: string[];
  /** What links to the post, or to its pictures, call it. */
  tokens: string[];
  letters: string;
}

/** A page draws emoji as pictures and spaces text in its own way. */
const lettersOf = (words: string) => words.replace(/[^\p{L}\p{N}]+/gu, "");

export class Posts {
  private readonly own = new Recent<Own>(REMEMBERED);
  /** Comments arrive apart from their post, and share its audience. */
  private readonly parents = new Recent<{ author: string; audience: Audience; tokens: string[] }>(REMEMBERED);
  private readonly comments = new Recent<{ parent: string; post: Post }>(REMEMBERED);
  private userName: string | null = null;

  constructor(
    private readonly me: string,
    private readonly audiences: Audiences,
  ) {}

  readStories(nodes: Nodes, seen: Seen): boolean {
    const found = [...nodes.byId.values()].filter(isStory);
    const stories = found.map(storyOf).filter(present);
    for (const story of stories) this.keepStory(story, nodes, seen);
    this.readComments(nodes, seen);
    // A new post whose video is still being processed comes later, with the feed.
    if (nodes.under("story_create").length) return true;
    return found.length ? stories.length > 0 : FEEDS.some((feed) => nodes.under(feed).some(isConnection));
  }

  readComments(nodes: Nodes, seen: Seen): boolean {
    const found = [...nodes.byId].filter(([id]) => isComment(id));
    const comments = found.map(([, copies]) => commentOf(copies)).filter(present);
    for (const comment of comments) {
      const parent = this.parents.get(comment.post);
      const addressee = comment.addressee ?? parent?.author ?? null;
      const entry = { ...comment, addressee };
      if (!this.concernsMe(entry)) continue;
      const content = contentOf(entry, nodes).post;
      if (!content.text && !content.pictures) continue;
      const post = { ...content, ...this.roleOf(entry, "comment"), audience: parent?.audience ?? UNKNOWN };
      this.comments.set(comment.id, { parent: comment.post, post });
      seen.posts.push(post);
    }
    const isEmpty = (thread: Json) => at(thread, "edges.length") === 0;
    return comments.length > 0 || THREADS.some((thread) => nodes.under(thread).some(isEmpty));
  }

  readRemoval(data: Json, facts: Facts, seen: Seen): boolean {
    const deletion = data.story_delete ?? data.move_to_trash_story ?? data.comment_delete;
    const outcome = deletion ?? data.archive_story;
    if (!outcome) return false;
    if (at(outcome, "success") === false) return true;
    const subject = at(outcome, "deleted_story_id") ?? at(outcome, "trashed_story_id") ?? facts.subject;
    const id = storyParts(subject)[1] ?? commentParts(subject)[1] ?? numericId(subject);
    if (!id) return false;
    if (deletion) this.forget(id, seen);
    else this.setAudience(id, ONLY_ME, seen);
    return true;
  }

  changeAudience(id: string, selector: unknown, seen: Seen): void {
    this.setAudience(id, selected(selector, this.own.get(id)?.tagged), seen);
  }

  isMe(profile: string | null): boolean {
    return profile !== null && (profile === this.me || profile === this.userName);
  }

  isOwnComment(id: string | null): boolean {
    return id !== null && this.comments.get(id)?.post.kind === "comment";
  }

  /** The audience of the post that a link's token stands for, which its comments share. */
  audienceUnder(token: string | null): Audience | undefined {
    const found = [...this.parents.values()].filter((parent) => token && parent.tokens.includes(token));
    return found.length === 1 ? found[0]?.audience : undefined;
  }

  /** The user's post that a link's token stands for, unless it could be several. */
  withToken(token: string): string | null {
    return this.own.has(token) ? token : this.only((own) => own.tokens.includes(token));
  }

  withText(shown: string, isCut: boolean): string | null {
    const letters = lettersOf(shown);
    return letters
      ? this.only((own) => (isCut ? own.letters.startsWith(letters) : own.letters === letters))
      : null;
  }

  private only(fits: (own: Own) => boolean): string | null {
    const [match, other] = [...this.own.values()].filter(fits);
    return other ? null : (match?.post.id ?? null);
  }

  private keepStory(story: Entry, nodes: Nodes, seen: Seen): void {
    const { id, author, tagged, copies } = story;
    const isMine = author.id === this.me;
    const isOnOwnWall = isMine && (story.addressee ?? this.me) === this.me;
    const audience = this.audiences.of(objects(every(copies, "privacy_scope")), isOnOwnWall, tagged);
    const addresses = [...every(copies, "permalink_url"), ...every(copies, "url")];
    const tokens = [id, ...addresses.map(postIn).filter(present)];
    this.parents.set(id, { author: author.id, audience, tokens });
    if (!this.concernsMe(story)) return;
    const content = contentOf(story, nodes);
    // A share with nothing added has no words of its sharer's.
    if (first(copies, "attached_story") && !content.post.text && !content.post.place) return;
    const post = { ...content.post, ...this.roleOf(story, "post"), audience };
    seen.posts.push(post);
    if (!isMine) return;
    this.userName = profileIn(author.url) ?? this.userName;
    const letters = lettersOf(text(first(copies, "message.text")));
    this.own.set(id, { post, tagged, tokens: [...tokens, ...content.media], letters });
  }

  private concernsMe({ author, tagged, addressee }: Entry): boolean {
    return author.id === this.me || addressee === this.me || tagged.includes(this.me);
  }

  private roleOf({ author, tagged, addressee }: Entry, ownKind: Post["kind"]): Partial<Post> {
    const people = [...new Set([author.id, addressee, ...tagged])]
      .filter(present)
      .filter((id) => id !== this.me);
    return author.id === this.me
      ? { kind: ownKind, people }
      : { kind: "incidental", author: author.name, people };
  }

  private commentsUnder(id: string) {
    return [...this.comments].filter(([, comment]) => comment.parent === id);
  }

  private forget(id: string, seen: Seen): void {
    for (const gone of [id, ...this.commentsUnder(id).map(([comment]) => comment)]) {
      seen.deleted_posts.push(gone);
      this.own.delete(gone);
      this.comments.delete(gone);
    }
  }

  private setAudience(id: string, audience: Audience, seen: Seen): void {
    const own = this.own.get(id);
    if (!own) return;
    this.parents.set(id, { author: this.me, audience, tokens: own.tokens });
    for (const kept of [own, ...this.commentsUnder(id).map(([, comment]) => comment)]) {
      kept.post = { ...kept.post, audience };
      seen.posts.push(kept.post);
    }
  }
}
