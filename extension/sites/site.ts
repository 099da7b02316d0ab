// What the rest of the extension knows of a social network. Each folder here implements it for one.
import type { AccountKey, Audience, JobKind, Observation } from "../link/protocol";

/** A request that the site's own page made. */
export interface Call {
  method: string;
  url: string;
}

/** The reply to a call. It comes from the page, so nothing in it is trusted. */
export interface Reply extends Call {
  body: string;
}

export interface Site {
  label: string;
  serves(hostname: string): boolean;
  /** Whether a page at this address may speak for the account. */
  holds(account: AccountKey, page: URL): boolean;
  /** The allow-list of calls whose replies are read. Runs in the page's world before the page loads. */
  wants(call: Call): boolean;
  /** Whether the loaded page is this site's at all. */
  recognises(page: Document): boolean;
  /** Null when nobody is signed in. */
  open(page: Document): Session | null;
}

/** One signed-in account in one tab. */
export interface Session {
  key: AccountKey;
  /** What the page itself carries. */
  readPage(): Observation;
  /** Throws when a wanted reply has a shape that the reader does not know. */
  read(reply: Reply): Observation;
  posts: PostAnchors;
  composer: ComposerAnchors;
  /** Only where the site documents an API that users may call. */
  api?: SiteApi;
}

export interface PostAnchors {
  /** Matches each element that draws one post. Matches may nest. */
  selector: string;
  /** Attributes whose change can mean that an element now draws another post. */
  attributes: string[];
  /** Null unless the element draws one of the user's own posts that is read. */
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
  /** Null for a private message, which is never read. */
  read(box: HTMLElement): Draft | null;
}

export interface Draft {
  text: string;
  audience: Audience;
}

export interface SiteApi {
  /** One small step of a job, starting from the bookmark that the last step left (null at first). */
  step(job: JobKind, bookmark: string | null, send: Send): Promise<Step>;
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
