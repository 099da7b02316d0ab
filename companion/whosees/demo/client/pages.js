// What the middle column shows at each address.
import { get, me } from "./api.js";
import { accountLink, h } from "./dom.js";
import { accountList, statusList, tieInWords } from "./lists.js";
import { openedStatus, statusRow } from "./status.js";

async function profileHeader(account) {
  const other = me && account.id !== me.id;
  const [tie] = other ? await get(`accounts/relationships?id[]=${account.id}`) : [];
  const [familiar] = other ? await get(`accounts/familiar_followers?id=${account.id}`) : [];
  const known = familiar?.accounts.length;
  const tab = (path, count, label) =>
    h("a", { href: `/@${account.acct}${path}` }, h("b", {}, String(count)), label);
  return h(
    "section.account__header",
    {},
    accountLink(account, "account__display-name"),
    h("div", { html: account.note }),
    h("dl", {}, ...account.fields.map((field) => [h("dt", {}, field.name), h("dd", { html: field.value })])),
    h("p.tie", {}, [tieInWords(tie), known && `Followed by ${known} you follow`].filter(Boolean).join(" · ")),
    h(
      "div.tabs",
      {},
      tab("", account.statuses_count, " posts"),
      tab("/following", account.following_count, " following"),
      tab("/followers", account.followers_count, " followers"),
    ),
  );
}

async function thread(id) {
  const [status, context] = await Promise.all([get(`statuses/${id}`), get(`statuses/${id}/context`)]);
  const rows = (statuses) => statuses.map((one) => statusRow(one));
  return ["Post", ...rows(context.ancestors), openedStatus(status), ...rows(context.descendants)];
}

async function profile(username, list, signal) {
  const account = await get(`accounts/lookup?acct=${username}`);
  const path = `accounts/${account.id}/${list ?? "statuses"}`;
  const whenEmpty = account.hide_collections ? "They keep this list to themselves." : "Nobody yet.";
  const rows = list ? accountList(path, signal, whenEmpty) : statusList(path, signal);
  return [account.display_name, ...(await Promise.all([profileHeader(account), rows]))];
}

/** A title, then the column's contents. */
export async function pageAt(path, signal) {
  const [, first, second] = path.split("/");
  if (first.startsWith("@"))
    return /^\d+$/.test(second) ? thread(second) : profile(first.slice(1), second, signal);
  if (first === "tags") return [`#${second}`, await statusList(`timelines/tag/${second}`, signal)];
  if (!me) return ["Welcome", h("p.list-end", {}, "Nobody is signed in.")];
  if (first === "notifications") return ["Mentions", await statusList(first, signal, (item) => item.status)];
  return ["Home", await statusList("timelines/home", signal)];
}
