import { expect, test } from "vitest";
import { comment, connection, ME, openTab, selector, story, user } from "./fixtures";
import { NEW_POSTS } from "./ids";

const link = (href: string) => `<a href="${href}">…</a>`;
const name = (href: string) => `<div data-ad-rendering-role="profile_name"><h4>${link(href)}</h4></div>`;
const message = (html: string) => `<div data-ad-preview="message">${html}</div>`;
const MINE = name("/person.1?__cft__[0]=x");
const LATE = link("?__cft__[0]=x#?a");
const TEN = link("/person.1/posts/pfbid0x10?a=b");

test.each([
  ["a token", MINE + TEN, "10"],
  ["a number", name("/profile.php?id=1") + link("/permalink.php?story_fbid=11&id=1"), "11"],
  ["a group", name("/groups/7/") + link("/groups/7/user/1/") + link("/groups/7/posts/10/"), "10"],
  ["a photo", MINE + LATE + link("/photo/?fbid=50"), "12"],
  ["text, before the link is there", MINE + LATE + message('Rain <img alt="🌧"> all week, again'), "11"],
  ["cut text", MINE + LATE + message('Rain all… <div role="button">Mehr</div>'), "11"],
  ["text that two posts have", MINE + LATE + message("Same"), undefined],
  ["the start of another post's text", MINE + LATE + message("Rain"), undefined],
  ["someone else's words", name("/person.2") + LATE + message("Words 10"), undefined],
  ["a friend's share", name("/person.2") + LATE + MINE + TEN, undefined],
  ["a share of an own post", MINE + LATE + MINE + TEN + message("Words 10"), undefined],
  ["a link in the text or a comment", `${MINE + message(TEN)}<div role="article">${TEN}</div>`, undefined],
  ["a loading card", '<div data-visualcompletion="loading-state"></div>', undefined],
])("a post is told by %s", (_, html, id) => {
  const { session, feed } = openTab(`<div aria-posinset="1">${html}</div>`);
  const attachments = [{ media: { __typename: "Photo", id: "50" } }];
  feed(
    story("10"),
    story("11", ME, { message: { text: "Rain 🌧 all week,\nagain" } }),
    story("12", ME, { message: { text: "Same" }, attachments }),
    story("13", ME, { message: { text: "Same" } }),
  );
  const placed = [...document.querySelectorAll(session.posts.selector)].flatMap(
    (post) => session.posts.place(post) ?? [],
  );
  expect(placed.map((placement) => placement.id)).toEqual(id ? [id] : []);
});

test("a post that is deleted and written again is told by its text", () => {
  const { session, feed, answer } = openTab(`<div aria-posinset="1">${MINE + LATE + message("Same")}</div>`);
  feed(story("10", ME, { message: { text: "Same" } }));
  const input = { story_id: story("10").id };
  answer("useCometTrashPostMutation", { move_to_trash_story: { success: true } }, { input });
  feed(story("11", ME, { message: { text: "Same" } }));
  expect(session.posts.place(document.querySelector(session.posts.selector) as Element)?.id).toBe("11");
});

const BOX =
  '<div role="textbox" contenteditable="true"><p>One<br>two</p><p><br></p><p><span>three</span></p></div>';

function draftIn(html: string, picked = selector(NEW_POSTS, { base_state: "FRIENDS" }, "Freunde")) {
  const { session, answer } = openTab(`<div role="dialog">${html}</div>`);
  answer("FeedComposerCometRootQuery", { privacy_selector: picked });
  return session.composer.read(document.querySelector(session.composer.selector) as HTMLElement);
}

test("the composer's audience is named in the account's language", () => {
  const composer = (label: string) => `<form><b>${ME.name}</b><div role="button">${label}</div>${BOX}</form>`;
  expect(draftIn(composer("Freunde"))).toEqual({ text: "One\ntwo\n\nthree", audience: { scope: "friends" } });
  expect(draftIn(composer("Private Gruppe"))?.audience).toEqual({ scope: "unknown" });
  const family = selector(NEW_POSTS, { base_state: "SELF", allow: ["70"] }, "Familie");
  expect(draftIn(composer("Familie"), family)?.audience).toEqual({ scope: "custom", allow: ["70"] });
});

test("chats are not read", () => {
  expect(draftIn(`<h2>Ada Brandt</h2>${BOX}`)).toBeNull();
  expect(draftIn(`<div role="grid">${ME.name}</div>${BOX}`)).toBeNull();
  expect(draftIn(`<b>${ME.name}</b><form>${BOX}</form>`)).toBeNull();
});

test("a comment's box has the audience of the post above it, where that can be told", () => {
  function draftUnder(post: string) {
    const { session, feed } = openTab(`<div aria-posinset="1">${post}<form>${BOX}</form></div>`);
    const privacy_scope = { icon_image: { name: "friends" } };
    feed(story("10", user("2"), { privacy_scope }));
    return session.composer.read(document.querySelector(session.composer.selector) as HTMLElement);
  }
  const theirs = name("/person.2");
  expect(draftUnder(theirs + TEN)).toMatchObject({
    is_comment: true,
    audience: { scope: "friends_of_friends" },
  });
  for (const unsure of [LATE + message(TEN), LATE + theirs + TEN, theirs + TEN])
    expect(draftUnder(theirs + unsure)?.audience).toEqual({ scope: "unknown" });
  expect(draftUnder(`${theirs}<div role="grid"></div>`)).toBeNull();
});

test("only the user's own comments get badges", () => {
  const at = (query: string) => link(`/person.2/posts/11?${query}`);
  const comments = [
    link("/person.1?comment_id=Y29tbWVudA==") + at("comment_id=20"),
    at("comment_id=20") + at("comment_id=21"),
    at("comment_id=21&reply_comment_id=22"),
    at("comment_id=20&reply_comment_id=23"),
  ];
  const { session, answer } = openTab(comments.map((html) => `<div role="article">${html}</div>`).join(""));
  const thread = [comment("11", "20"), comment("11", "21", user("2")), comment("11", "22")];
  answer("CommentsListComponentsPaginationQuery", { node: { comments: connection(thread) } });
  const placed = [...document.querySelectorAll(session.posts.selector)].map(session.posts.place);
  expect(placed.map((placement) => placement?.id)).toEqual(["20", undefined, "22", undefined]);
});

test("the list editor's rows, in each likely form", () => {
  const { session, answer } = openTab(`<div role="dialog"><h2>Bearbeiten</h2><div>
    <div role="checkbox" aria-checked="true"><span>Ada</span><span>3 gemeinsame</span><input type="checkbox"></div>
    <div><a href="/person.3">Cem</a><span><input type="checkbox"></span></div>
    <div role="checkbox">Fay</div>
    <div><input type="checkbox"></div></div></div>`);
  answer("FriendingCometAllFriendsRootQuery", { viewer: { all_friends: connection([user("3")]) } });
  answer("FriendListCometRootQuery", {
    viewer: { friend_lists: { nodes: [{ id: "70", name: "Familie" }] } },
  });
  const editor = session.listEditor;
  expect([editor?.isOpen(), editor?.listName(), editor?.rows()]).toEqual([false, null, []]);
  history.pushState(null, "", "/lists/70/");
  expect([editor?.isOpen(), editor?.listName()]).toEqual([true, "Familie"]);
  expect(editor?.rows()).toMatchObject([
    { name: "Ada", id: null, ticked: true },
    { name: "Cem", id: "3", ticked: false },
    { name: "Fay", id: null, ticked: null },
  ]);
});
