// What the rest of the extension knows of a social network. Each folder here implements it for one.
import type { AccountKey, Audience, JobKind, Observation, SiteAction } from "../link/protocol";

/** A request that the site's own page made. */
export interface Call {
  method: string;
  url: string;
}

/** A call as the hook sees it, in the page's world. What it sent goes no further. */
export interface Outgoing extends Call {
  /** The request's body, where that is text or a form, and else empty. */
  sent: string;
}

/** The reply to a call. It comes from the page, so nothing in it is trusted. */
export interface Reply extends Call {
  body: string;
  /** Those of the site's `wants` for this call. */
  facts?: Record<string, string>;
}

/** The popup says which of these were read. */
export type Part = "profile" | "posts" | "friends" | "likes" | "lists";

export interface Wanted {
  part: Part;
  /** The few things that the reader must know of the request, such as its operation. Never a token. */
  facts?: Record<string, string>;
}

export interface Site {
  label: string;
  serves(hostname: string): boolean;
  /** Whether a page at this address may speak for the account. */
  holds(account: AccountKey, page: URL): boolean;
  /** The allow-list of calls whose replies are read. Runs in the page's world before the page loads. */
  wants(request: Outgoing): Wanted | null;
  /** Whether `wants` needs the body of this call even when the page passes fetch a Request object. */
  readsBodyOf?(call: Call): boolean;
  /** The allow-list of messages on the page's own websockets. Each passes for the reply to the call returned. */
  wantsMessage?(socket: URL, message: string): (Call & Wanted) | null;
  /** Whether the loaded page is this site's at all. */
  recognises(page: Document): boolean;
  /** Null when nobody is signed in. */
  open(page: Document): Session | null;
}

/** One signed-in account in one tab. */
export interface Session {
  key: AccountKey;
  /** For a site that can change accounts without a reload. Once false, the page is opened again. */
  isCurrent?(): boolean;
  /** What the page itself carries. */
  readPage(): Observation;
  /** Throws when a wanted reply has a shape that the reader does not know. */
  read(reply: Reply): Observation;
  /** For pages and replies that carry several parts: how each went in the last read. */
  lastParts?(): Partial<Record<Part, "read" | "unread">>;
  posts: PostAnchors;
  composer: ComposerAnchors;
  /** Only where the site documents an API that users may call. */
  api?: SiteApi;
  /** Only where the site has friend lists. */
  listEditor?: ListEditorAnchors;
}

export interface ListEditorAnchors {
  /** Whether the user is on the site's pages for friend lists. */
  isOpen(): boolean;
  /** The list being edited, where that can be told. */
  listName(): string | null;
  /** The friends in the editor that are drawn now. */
  rows(): ListRow[];
}

export interface ListRow {
  name: string;
  /** The site's id, where the row shows it. */
  id: string | null;
  /** Null when it cannot be told. */
  ticked: boolean | null;
  /** A click on it ticks the row. */
  control: HTMLElement;
}

export interface PostAnchors {
  /** Matches each element that draws one post. Matches may nest. */
  selector: string;
  /** Attributes whose change can mean that an element now draws another post. */
  attributes: string[];
  /** Null unless the element draws one of the user's own posts. Asked again after replies that bring posts. */
  place(post: Element): Placement | null;
}

export interface Placement {
  /** As in the post's record. */
  id: string;
  /** The badge goes just before this element, in its parent. */
  before: Element;
}

export interface ComposerAnchors {
  /** Matches the box in which a post is typed. */
  selector: string;
  /** Matches the other boxes of its form whose words are posted too. */
  extras?: string;
  /** Null for a private message, which is never read. */
  read(box: HTMLElement): Draft | null;
}

export interface Draft {
  text: string;
  audience: Audience;
  /** What the other boxes hold, one to a line. */
  extras?: string;
  /** It goes under a post, so the user cannot choose its audience. */
  is_comment?: boolean;
}

export interface SiteApi {
  /** One small step of a job, starting from the bookmark that the last step left (null at first). */
  step(job: JobKind, bookmark: string | null, send: Send): Promise<Step>;
  /** Makes one change that the user has confirmed, and returns what the site then shows. */
  act(action: SiteAction, send: Send): Promise<Observation>;
  /** Milliseconds to wait after this response, going by its rate-limit headers. */
  pauseAfter(response: Response): number;
}

/** Like fetch, but it waits as `pauseAfter` says, tries again after a 429, and throws once cancelled. */
export type Send = (url: string, init?: RequestInit) => Promise<Response>;

export interface Step {
  observation: Observation;
  /** Null when the job is finished. Stored with the observation, so it holds no token. */
  bookmark: string | null;
  done: number;
  total: number | null;
}
