import { expect, test } from "vitest";
import { composerAnchors, postAnchors } from "./anchors";
import { ORIGIN, pageAt } from "./fixtures";

const post = (id: string, author: string, inside = "", visibility = "public") =>
  `<div class="status status-${visibility}" data-id="${id}"><div class="status__info">
  <a class="status__display-name" data-hover-card-account="${author}"></a>
  <a class="status__relative-time"></a></div>${inside}</div>`;
const opened = (visibility: string) =>
  `<div class="detailed-status__wrapper-${visibility}"><div class="detailed-status">
  <a class="detailed-status__display-name" data-hover-card-account="1"></a>${post("11", "2")}
  <a class="detailed-status__datetime" href="/@me/10"></a></div></div>`;

test.each([
  ["quoting", post("10", "1", post("11", "2")), ["10"]],
  ["quoted", post("10", "2", post("11", "1")), ["11"]],
  ["boosting", `<a class="status__display-name" data-hover-card-account="1"></a>${post("10", "2")}`, []],
  ["private mention", post("10", "1", post("11", "1"), "direct"), []],
  ["opened", opened("private"), ["10"]],
  ["opened private mention", opened("direct"), []],
])("badges: %s", (_, html, expected) => {
  const { selector, place } = postAnchors("1");
  const posts = [...pageAt(ORIGIN, html).querySelectorAll(selector)];
  expect(posts.flatMap((one) => place(one)?.id ?? [])).toEqual(expected);
});

test.each([
  ["globe", "public"],
  ["unlock", "public"],
  ["lock", "followers"],
  ["new", "unknown"],
  ["at", undefined],
])("the composer's %s icon means %s", (icon, scope) => {
  const picker = `<div class="compose-form__dropdowns"><button><svg class="icon icon-${icon}"></svg></button></div>`;
  const box = pageAt(ORIGIN, `<form>${picker}<textarea></textarea></form>`).querySelector("textarea");
  expect(composerAnchors.read(box as HTMLElement)?.audience.scope).toBe(scope);
});

test("a draft includes its content warning and its poll", () => {
  const option = '<label class="poll__option"><input type="checkbox"><input type="text" value="Yes"></label>';
  const html = `<form><input class="spoiler-input__input" value="Health"><textarea>Hi</textarea>${option}</form>`;
  const box = pageAt(ORIGIN, html).querySelector("textarea") as HTMLElement;
  expect(composerAnchors.read(box)).toMatchObject({ text: "Hi", extras: "Health\nYes" });
});
