// Turns the replies to the page's own calls into observations, and keeps what the anchors need of them.
import type { Observation } from "../../link/protocol";
import type { Reply } from "../site";
import { type Json, label, object, present, text } from "../values";
import {
  authorOf,
  isPostView,
  likedFeed,
  notificationsIn,
  quotedBy,
  readViews,
  viewsInFeed,
  withQuoted,
} from "./posts";
import {
  edgesOf,
  knownFollowersOf,
  profilesIn,
  readOwnProfile,
  readPeople,
  readPerson,
  viewerOf,
} from "./profiles";
import { type Kind, kindOf } from "./routes";
import { address, postAddress, rowsIn } from "./shapes";

/** Stands in a thread for a post that is deleted or blocked. */
const GAP = /#threadItem(NotFound|Blocked|NoUnauthenticated)$/;

export class Reader {
  /** The user's quoted posts, by the quoting post's "handle/key". A quote has no link of its own. */
  readonly quotes = new Map<string, string>();
  /** The words of the user's posts that were opened in this tab, by URI. */
  readonly opened = new Map<string, string>();

  constructor(
    readonly me: string,
    public handle: string,
  ) {}

  read(reply: Reply): Observation {
    const kind = kindOf(reply);
    if (!kind || reply.facts?.viewer !== this.me) return {};
    if (kind !== "write") return this.readBody(kind, object(JSON.parse(reply.body)));
    const deleted = (reply.facts.deleted ?? "").split(" ");
    return { deleted_posts: deleted.filter((uri) => postAddress(uri)?.repo === this.me) };
  }

  private readBody(kind: Exclude<Kind, "write">, body: Json): Observation {
    switch (kind) {
      case "feed":
      case "liked":
        return this.posts(viewsInFeed(body.feed));
      case "posts":
        return this.posts(rowsIn(body.posts, isPostView));
      case "thread":
        return this.thread(body.thread);
      case "notifications":
        return this.posts(notificationsIn(body.notifications));
      case "profile":
        return this.profiles(profilesIn([body]));
      case "profiles":
        return this.profiles(profilesIn(body.profiles));
      case "follows":
      case "followers":
      case "known":
        return this.list(kind, body);
      case "generator":
      case "generators": {
        const feeds = rowsIn(body.feeds ?? [body.view], (feed) => address(feed.uri));
        return { likes: feeds.map((feed) => likedFeed(feed, this.me)).filter(present) };
      }
    }
  }

  private thread(list: unknown): Observation {
    const viewOf = (item: Json) => object(object(item.value).post);
    const items = rowsIn(
      list,
      (item) => isPostView(viewOf(item)) || GAP.test(label(object(item.value).$type)),
    );
    const view = viewOf(items.find((item) => item.depth === 0) ?? {});
    const place = postAddress(view.uri);
    if (place?.repo === this.me) this.opened.set(place.uri, text(object(view.record).text));
    return this.posts(items.map(viewOf));
  }

  private posts(rows: Json[]): Observation {
    const views = withQuoted(rows);
    const authors = [...rows, ...views].map(authorOf);
    if (this.isForAnother(authors)) return {};
    for (const view of views) {
      const quoted = postAddress(quotedBy(view).uri);
      if (quoted?.repo === this.me)
        this.quotes.set(`${authorOf(view).handle}/${postAddress(view.uri)?.key}`, quoted.uri);
    }
    return { ...readViews(views, this.me), people: readPeople(authors) };
  }

  private profiles(profiles: Json[]): Observation {
    const everyone = [...profiles.flatMap(knownFollowersOf), ...profiles];
    if (this.isForAnother(everyone)) return {};
    const own = profiles.find((profile) => profile.did === this.me);
    if (own) this.handle = label(own.handle);
    const edges = profiles.flatMap((profile) => {
      const person = readPerson(profile);
      return person ? edgesOf(person, knownFollowersOf(profile)) : [];
    });
    return { ...(own && readOwnProfile(own)), people: readPeople(everyone), edges };
  }

  private list(kind: "follows" | "followers" | "known", body: Json): Observation {
    const rows = profilesIn(kind === "follows" ? body.follows : body.followers);
    const subject = object(body.subject);
    if (this.isForAnother([subject, ...rows])) return {};
    if (subject.did === this.me)
      return {
        people: readPeople(rows, kind === "follows" ? { followed_by_me: true } : { follows_me: true }),
      };
    const people = readPeople(rows);
    const owner = readPerson(subject);
    if (!owner) return { people };
    const connections = kind === "known" && !body.cursor ? "mapped" : null;
    return { people: [...people, { ...owner, connections }], edges: edgesOf(owner, rows) };
  }

  /** While it switches accounts, the app asks as the new one before its storage says so. */
  private isForAnother(profiles: Json[]): boolean {
    return profiles.some((profile) => (viewerOf(profile) ?? this.me) !== this.me);
  }
}
