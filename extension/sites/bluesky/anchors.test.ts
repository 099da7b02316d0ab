import { expect, test } from "vitest";
import { composerAnchors, postAnchors } from "./anchors";
import { ME, uri } from "./fixtures";

const time = (actor: string, key: string) => `<a data-tooltip="" href="/profile/${actor}/post/${key}"></a>`;
const item = (inside: string) => `<div role="link" data-testid="feedItem-by-any">${inside}</div>`;
const QUOTE = '<div role="link"><div data-tooltip=""></div></div>';
const opened = (handle: string, inside: string) =>
  `<div data-testid="postThreadItem-by-${handle}"><a href="/profile/${handle}">Name</a>${inside}</div>`;

test.each([
  ["reposted by another", item(`<a href="/profile/ben.test"></a>${time("me.test", "1")}`), ["1"]],
  ["reposting", item(`<a href="/profile/me.test"></a>${time("ben.test", "1")}`), []],
  ["linked by DID", item(time(ME, "1")), ["1"]],
  ["a search result", `<div role="link">${time("me.test", "1")}</div>`, ["1"]],
  ["quoting", item(time("me.test", "1") + QUOTE), ["1"]],
  ["quoted", item(time("ben.test", "2") + QUOTE), ["quoted"]],
  ["opened", opened("me.test", "Fresh  bread"), ["here"]],
  ["opened, with reactions", opened("me.test", '<a href="/profile/me.test/post/1/liked-by"></a>'), ["1"]],
  ["opened, while the address is another post's", opened("me.test", "Soup"), []],
  ["another's with the same words", opened("ben.test", "Fresh bread"), []],
  [
    "opened on a hidden screen",
    `<div aria-hidden="true" style="display: none;">${opened("me.test", "Fresh bread")}</div>`,
    [],
  ],
])("badges: %s", (_, html, keys) => {
  history.pushState(null, "", "/profile/me.test/post/here");
  document.body.innerHTML = html;
  const { selector, place } = postAnchors({
    me: ME,
    handle: "me.test",
    quotes: new Map([["ben.test/2", uri("me", "quoted")]]),
    opened: new Map([[uri("me", "here"), "Fresh\nbread"]]),
  });
  const placed = [...document.querySelectorAll(selector)].flatMap((post) => place(post)?.id ?? []);
  expect(placed).toEqual(keys.map((key) => uri("me", key)));
});

test("a draft keeps its lines", () => {
  document.body.innerHTML = "<p>One<br>two <span>@ben</span></p><p><br></p><p>three</p>";
  expect(composerAnchors.read(document.body)?.text).toBe("One\ntwo @ben\n\nthree");
});
