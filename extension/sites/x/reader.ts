// Turns the replies to the page's own calls into observations, and keeps what the anchors need of them.
import type { Observation, Person } from "../../link/protocol";
import type { Reply } from "../site";
import { flag, isObject, type Json, object, present, uniqueById } from "../values";
import { type Kind, kindOf } from "./routes";
import { audienceOf, id, objectsIn, unknownShape } from "./shapes";
import { hasGap, Timeline } from "./timelines";
import { asTweet, likedAuthor, quotedBy, readPost, type Tweet } from "./tweets";
import { asUser, followedPage, readOwnProfile, readPerson, type Ties, type User } from "./users";

const isTied = ({ follows_me, followed_by_me }: Ties) => Boolean(follows_me || followed_by_me);
const tied = (user: User, ties: Ties): User => ({ ...user, ties: { ...user.ties, ...ties } });

export class Reader {
  /** The user, as last seen. */
  own: User | null = null;
  /** The user's quoted posts, by the quoting post's id. A quote has no link of its own. */
  readonly quotes = new Map<string, string>();
  /** The user's people met in this tab, since a list does not name its owner. */
  private readonly met = new Map<string, Pick<Person, "id" | "name">>();

  constructor(private readonly me: string) {}

  readOwn(source: Json): Observation {
    return this.users([asUser(source)].filter(present));
  }

  read(reply: Reply): Observation {
    const kind = kindOf(reply);
    if (!kind || reply.facts?.viewer !== this.me) return {};
    const body = object(JSON.parse(reply.body));
    const subject = id(reply.facts.subject);
    try {
      return this.readBody(kind, body, subject);
    } catch (error) {
      // X reports a refusal with status 200. That is no change to the site.
      if (body.errors) return {};
      throw error;
    }
  }

  private readBody(kind: Kind, body: Json, subject: string | null): Observation {
    switch (kind) {
      case "timeline":
      case "liked": {
        const nodes = objectsIn(body);
        const tweets = nodes.map(asTweet).filter(present);
        new Timeline(nodes).expect("tweet", tweets);
        return this.tweets(tweets);
      }
      case "tweet":
        return this.tweets(someIn(body, asTweet));
      case "user":
        return this.users(someIn(body, asUser).slice(0, 1));
      case "following":
      case "followers":
      case "known":
        return this.list(kind, new Timeline(objectsIn(body)), subject);
      case "deletion":
        return { deleted_posts: [changed(body, subject)] };
      case "removal": {
        const person = this.met.get(changed(body, subject));
        return { people: person ? [{ ...person, follows_me: false }] : [] };
      }
      case "settings": {
        const isProtected = flag(body.protected);
        if (isProtected === null) throw unknownShape();
        return this.users(this.own ? [{ ...this.own, isProtected, source: {} }] : []);
      }
      case "follow":
      case "unfollow":
      case "block":
        return this.retie(kind, someIn(body, asUser)[0]);
    }
  }

  /** Only authors are looked at, so the who-to-follow rows among the posts count for nothing. */
  private tweets(tweets: Tweet[]): Observation {
    for (const tweet of tweets) {
      const quoted = quotedBy(tweet);
      if (quoted?.author.id === this.me) this.quotes.set(tweet.id, quoted.id);
    }
    const authors = this.users(tweets.map((tweet) => tweet.author));
    return {
      ...authors,
      posts: uniqueById(tweets.map((tweet) => readPost(tweet, this.me))),
      likes: [...(authors.likes ?? []), ...uniqueById(tweets.map((tweet) => likedAuthor(tweet, this.me)))],
    };
  }

  private users(users: User[]): Observation {
    const own = users.find((user) => user.id === this.me);
    if (own) this.own = { ...own, isProtected: own.isProtected ?? this.own?.isProtected ?? null };
    // Someone met earlier is reported even with no tie left, which is how a parting shows.
    const people = uniqueById(users).filter(
      (user) => user.id !== this.me && (isTied(user.ties) || this.met.has(user.id)),
    );
    for (const { id, name } of people) this.met.set(id, { id, name });
    const audience = audienceOf(this.own?.isProtected ?? null);
    return {
      ...(own && readOwnProfile(own)),
      people: people.map(readPerson),
      likes: people.map((user) => followedPage(user, audience)).filter(present),
    };
  }

  private list(
    kind: "following" | "followers" | "known",
    timeline: Timeline,
    subject: string | null,
  ): Observation {
    if (!subject) throw unknownShape();
    const listed = timeline.rows();
    timeline.expect("user", listed);
    const isOwn = subject === this.me;
    const ties = {
      ...(isOwn && kind !== "following" && { follows_me: true }),
      ...((kind === "known" || (isOwn && kind === "following")) && { followed_by_me: true }),
    };
    const seen = this.users(listed.map((user) => tied(user, ties)));
    const owner = this.met.get(subject);
    if (!owner) return seen;
    const people = seen.people ?? [];
    const mapped: Person[] =
      kind === "known" && timeline.isLastPage() ? [{ ...owner, connections: "mapped" }] : [];
    return {
      ...seen,
      people: [...people, ...mapped],
      edges: people.filter(isTied).map(({ id }) => [subject, id]),
    };
  }

  /** These replies show the ties as they were before the change. */
  private retie(kind: "follow" | "unfollow" | "block", user: User | undefined): Observation {
    // Following a protected account only asks to.
    if (!user || (kind === "follow" && user.isProtected)) return {};
    if (kind === "unfollow" || isTied(user.ties)) this.met.set(user.id, { id: user.id, name: user.name });
    const ties = { followed_by_me: kind === "follow", ...(kind === "block" && { follows_me: false }) };
    return this.users([tied(user, ties)]);
  }
}

/** For a reply about one thing. With none, it must be plain that the thing is gone. */
function someIn<T>(body: Json, recognise: (node: Json) => T | null): T[] {
  const nodes = objectsIn(body);
  const found = nodes.map(recognise).filter(present);
  const isBlank = "data" in body && nodes.flatMap(Object.values).every(isObject);
  if (!found.length && !isBlank && !hasGap(nodes)) throw unknownShape();
  return found;
}

/** The id of what a change was made to, if X made it. */
function changed(body: Json, subject: string | null): string {
  if (!subject || body.errors || !Object.keys(object(body.data)).length) throw unknownShape();
  return subject;
}
