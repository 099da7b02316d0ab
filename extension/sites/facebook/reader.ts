// Turns the page's data, and the replies to its own calls, into observations.
import type { Observation } from "../../link/protocol";
import type { Part, Reply } from "../site";
import { count, object } from "../values";
import { Audiences, selected, UNKNOWN } from "./audience";
import { Friends } from "./friends";
import type { Me } from "./identity";
import { NEW_POSTS, numericId, selectorTarget } from "./ids";
import { readLikedPages } from "./likes";
import { Lists } from "./lists";
import { at, first, Nodes } from "./nodes";
import { channelOf, type Facts, PARTS, TOPICS, topicOf } from "./operations";
import { Posts } from "./posts";
import { Profile } from "./profile";
import { nothingSeen, type Seen } from "./seen";
import { Tabs } from "./tabs";
import { fromGraphql, fromPage, fromRoute, type Result } from "./wire";

export class Reader {
  readonly audiences = new Audiences();
  /** How each part of the last page or reply went. One can carry several, such as a header and an About tab. */
  lastParts: Partial<Record<Part, "read" | "unread">> = {};
  readonly posts: Posts;
  readonly friends: Friends;
  readonly lists: Lists;
  private readonly profile: Profile;
  private readonly tabs: Tabs;

  constructor(private readonly me: Me) {
    this.posts = new Posts(me.id, this.audiences);
    this.friends = new Friends(me.id);
    this.lists = new Lists(this.friends);
    this.profile = new Profile(me, this.audiences);
    this.tabs = new Tabs(me.id, this.friends);
  }

  readPage(page: Document): Observation {
    return this.readAll(fromPage(page), {});
  }

  read(reply: Reply): Observation {
    const facts: Facts = object(reply.facts);
    this.lastParts = {};
    // A Page's admin can comment or post as the Page without switching to it.
    if (facts.actor && facts.actor !== this.me.id) return {};
    if (channelOf(reply) === "route") return this.readAll(fromRoute(reply.body), {});
    const topic = topicOf(facts.operation);
    return topic ? this.readAll([fromGraphql(topic, reply.body)], facts) : {};
  }

  /** One odd result is skipped. When all are odd, the site has changed. */
  private readAll(results: Result[], facts: Facts): Observation {
    const seen = nothingSeen();
    results.sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
    const understood = results.filter((result) => this.readResult(result, facts, seen) || result.failed);
    this.lastParts = Object.fromEntries([
      ...understood.map(({ topic }) => [PARTS[topic], "read"]),
      ...results
        .filter((result) => !understood.includes(result))
        .map(({ topic }) => [PARTS[topic], "unread"]),
    ]);
    if (results.length && !understood.length)
      throw new Error("Facebook answered in a form that WhoSees does not know.");
    return { ...seen, account: this.profile.take() };
  }

  /** Whether the result had a known shape. */
  private readResult({ topic, data, failed }: Result, facts: Facts, seen: Seen): boolean {
    const nodes = new Nodes(data);
    switch (topic) {
      case "header":
      case "hovercard":
        return this.readCard(nodes, seen);
      case "about":
        return this.profile.readAbout(nodes, seen);
      case "composer":
      case "picker":
        return this.readComposer(nodes, topic === "composer");
      case "stories":
        return this.posts.readStories(nodes, seen);
      case "comments":
        return this.posts.readComments(nodes, seen);
      case "removal":
        return !failed && this.posts.readRemoval(data, facts, seen);
      case "audience":
        return this.readAudienceChange(nodes, facts, seen);
      case "friends":
        return [this.readFriendCount(nodes, facts), this.friends.readList(nodes, seen)].includes(true);
      case "unfriending":
        return this.friends.readUnfriending(data, seen);
      case "tab":
        return [this.tabs.readTab(nodes, facts, seen), this.profile.readAbout(nodes, seen)].includes(true);
      case "rows":
      case "grid":
        return this.tabs.readRows(nodes, facts, seen);
      case "pages":
        return readLikedPages(nodes, seen);
      case "lists":
        return this.lists.read(nodes, facts, seen);
      case "membership":
        return !failed && this.lists.readChange(nodes, facts, seen);
    }
  }

  private readCard(nodes: Nodes, seen: Seen): boolean {
    const header = first(nodes.under("profile_header_renderer"), "user");
    const [hovercard] = nodes.under("comet_hovercard_renderer");
    const user = object(header ?? hovercard?.user);
    this.tabs.learn(nodes);
    if (user.id === this.me.id) this.profile.readHeader(user, seen);
    else if (header) this.friends.readHeader(user, seen);
    else this.friends.readHovercard(user, nodes, seen);
    // Groups and events have hovercards too.
    return Boolean(numericId(user.id) ?? hovercard);
  }

  private readComposer(nodes: Nodes, showsDefault: boolean): boolean {
    const [selector] = nodes.under("privacy_scope_renderer");
    // A group's composer has no selector.
    if (!selector) return nodes.under("feed_comet_composer").length > 0;
    const audience = this.audiences.pick(selector);
    if (showsDefault && selectorTarget(selector.id) === NEW_POSTS)
      this.profile.update({ default_audience: audience });
    return true;
  }

  private readAudienceChange(nodes: Nodes, facts: Facts, seen: Seen): boolean {
    const [selector] = nodes.under("privacy_scope_renderer");
    const target = selectorTarget(selector?.id) ?? selectorTarget(facts.subject);
    if (!target || selected(selector) === UNKNOWN) return false;
    if (target === NEW_POSTS) this.profile.update({ default_audience: this.audiences.pick(selector) });
    this.posts.changeAudience(target, selector, seen);
    this.profile.changeAudience(target, selector, seen);
    return true;
  }

  private readFriendCount(nodes: Nodes, facts: Facts): boolean {
    const total = count(at(nodes.under("all_friends_data"), "0.count"));
    if (total !== null && !facts.filtered)
      this.profile.update({ follower_count: total, following_count: total });
    return total === 0;
  }
}
