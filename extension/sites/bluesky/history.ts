// "Read my history": all the user's posts and replies, then the newest posts addressed to them, then their
// newest likes, a page at each step. Listing notifications does not mark them as read.
import type { Step } from "../site";
import { count, type Json, label, object, objects } from "../values";
import type { Client } from "./client";
import { authorOf, notificationsIn, readViews, viewsInFeed, withQuoted } from "./posts";
import { readOwnProfile } from "./profiles";

const NEWEST_PAGES = 20;

const phasesFor = (me: string) => [
  {
    method: "app.bsky.feed.getAuthorFeed",
    query: [
      ["actor", me],
      ["filter", "posts_with_replies"],
    ],
    views: (body: Json) => viewsInFeed(body.feed),
    pages: Number.POSITIVE_INFINITY,
  },
  {
    method: "app.bsky.notification.listNotifications",
    query: ["mention", "reply", "quote"].map((reason) => ["reasons", reason]),
    views: (body: Json) => notificationsIn(body.notifications),
    pages: NEWEST_PAGES,
  },
  {
    method: "app.bsky.feed.getActorLikes",
    query: [["actor", me]],
    views: (body: Json) => viewsInFeed(body.feed),
    pages: NEWEST_PAGES,
  },
];

export async function historyStep(client: Client, mark: Json): Promise<Step> {
  const phases = phasesFor(client.me);
  const phase = count(mark.phase) ?? -1;
  const current = phases[phase];
  if (!current) {
    const observation = readOwnProfile(await client.ownProfile());
    const total = observation.account?.post_count ?? null;
    return { observation, bookmark: JSON.stringify({ phase: 0, total }), done: 0, total };
  }
  const { body, next } = await client.page(current.method, current.query, label(mark.cursor) || null);
  const observation = readViews(withQuoted(current.views(body)), client.me);

  // Counted as the profile counts them: with replies, without reposts.
  const isWritten = (item: Json) => !item.reason && authorOf(object(item.post)).did === client.me;
  const done = (count(mark.done) ?? 0) + (phase === 0 ? objects(body.feed).filter(isWritten).length : 0);
  const total = Math.max(count(mark.total) ?? 0, done);
  const pages = (count(mark.pages) ?? 0) + 1;
  const then = next && pages < current.pages ? { phase, cursor: next, pages } : { phase: phase + 1 };
  const bookmark = phases[then.phase] ? JSON.stringify({ ...then, done, total }) : null;
  return { observation, bookmark, done, total: bookmark ? total : done };
}
