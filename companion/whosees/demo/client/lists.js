// Lists that load more as they are scrolled.
import { call, get, me } from "./api.js";
import { accountLink, h } from "./dom.js";
import { statusRow } from "./status.js";

function watch(signal, rootMargin, act) {
  const observer = new IntersectionObserver((entries) => entries.forEach(act), { rootMargin });
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}

async function paged(path, signal, draw, whenEmpty) {
  const end = h("p.list-end");
  const list = h("div.item-list", {}, end);
  let next = path;
  const nearEnd = watch(signal, "400px", (entry) => entry.isIntersecting && load());
  async function load() {
    nearEnd.unobserve(end);
    const page = await call("GET", next);
    end.before(...(await draw(page.data)));
    next = page.next;
    if (next) nearEnd.observe(end);
    else end.textContent = list.children.length > 1 ? "That is everything." : whenEmpty;
  }
  await load();
  return list;
}

/** As on Mastodon, rows far off screen are emptied, and drawn again when they come back. */
export function statusList(path, signal, statusOf = (item) => item) {
  const statuses = new WeakMap();
  const onScreen = watch(signal, "600px", ({ target: row, isIntersecting, boundingClientRect }) => {
    const emptied = Boolean(row.style.height);
    if (!row.isConnected || isIntersecting !== emptied) return;
    row.style.height = isIntersecting ? "" : `${boundingClientRect.height}px`;
    row.replaceChildren(isIntersecting ? statusRow(statuses.get(row)) : h("div.status__wrapper"));
  });
  const row = (status) => {
    const article = h("article", { "data-id": status.id }, statusRow(status));
    statuses.set(article, status);
    onScreen.observe(article);
    return article;
  };
  return paged(path, signal, (items) => items.map(statusOf).map(row), "No posts yet.");
}

export function tieInWords(tie) {
  if (tie?.following) return tie.followed_by ? "You follow each other" : "You follow them";
  return tie?.followed_by ? "Follows you" : "";
}

export function accountList(path, signal, whenEmpty) {
  async function draw(accounts) {
    const query = new URLSearchParams(accounts.map(({ id }) => ["id[]", id]));
    const ties = me && accounts.length ? await get(`accounts/relationships?${query}`) : [];
    return accounts.map((account) =>
      h(
        "article.account",
        { "data-id": account.id },
        accountLink(account, "account__display-name"),
        h("span.tie", {}, tieInWords(ties.find((tie) => tie.id === account.id))),
        h("div.account__note", { html: account.note }),
      ),
    );
  }
  return paged(path, signal, draw, whenEmpty);
}
