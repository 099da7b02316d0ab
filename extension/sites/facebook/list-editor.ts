// Facebook's own editor for friend lists, found by its address and by roles.
import type { ListEditorAnchors, ListRow } from "../site";
import { present } from "../values";
import type { Friends } from "./friends";
import type { Lists } from "./lists";
import { textsIn } from "./markup";

const PAGES = /^\/(friends\/friendlist|lists)(\/|$)/;
const BOX = '[role="checkbox"], [role="menuitemcheckbox"], input[type="checkbox"]';

export function listEditorAnchors(page: Document, lists: Lists, friends: Friends): ListEditorAnchors {
  const isOpen = () => PAGES.test(page.location.pathname);
  return {
    isOpen,
    listName() {
      if (!isOpen()) return null;
      const numbers = (page.location.pathname + page.location.search).match(/\d+/g) ?? [];
      const byAddress = numbers.map((id) => lists.names.get(id)).find(present);
      if (byAddress) return byAddress;
      const headings = page.querySelectorAll(':is([role="main"], [role="dialog"]) :is(h1, h2)');
      const shown = new Set([...headings].map((heading) => heading.textContent?.trim()));
      const [name, other] = [...lists.names.values()].filter((name) => shown.has(name));
      return other ? null : (name ?? null);
    },
    rows() {
      const editor = [...page.querySelectorAll('[role="dialog"]')].findLast((dialog) =>
        dialog.querySelector(BOX),
      );
      if (!editor || !isOpen()) return [];
      const boxes = [...editor.querySelectorAll<HTMLElement>(BOX)].filter(
        (box) => !box.parentElement?.closest(BOX),
      );
      return boxes.map((box) => rowOf(box, editor, friends)).filter(present);
    },
  };
}

function rowOf(control: HTMLElement, editor: Element, friends: Friends): ListRow | null {
  let row: Element = control;
  while (!textsIn(row).length) {
    const parent = row.parentElement;
    // Past its own row, a box would take a neighbour's name.
    if (
      !parent ||
      parent === editor ||
      parent.querySelectorAll(BOX).length > control.querySelectorAll(BOX).length + 1
    )
      return null;
    row = parent;
  }
  const state =
    control instanceof HTMLInputElement ? `${control.checked}` : control.getAttribute("aria-checked");
  return {
    name: textsIn(row)[0]?.data.trim() ?? "",
    id: friends.idIn(row.querySelector("a[href]")?.getAttribute("href") ?? null),
    ticked: state === "true" || state === "false" ? state === "true" : null,
    control,
  };
}
