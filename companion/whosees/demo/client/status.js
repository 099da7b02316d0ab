// Posts, in the markup by which Mastodon's are found.
import { call, me } from "./api.js";
import { AUDIENCES, accountLink, announce, button, h, icon } from "./dom.js";

const address = (status) => `/@${status.account.acct}/${status.id}`;

function age(status) {
  const minutes = Math.floor((Date.now() - Date.parse(status.created_at)) / 60_000);
  if (minutes < 60) return minutes < 1 ? "now" : `${minutes}m`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`;
}

function permalink(status, className, when) {
  const audience = AUDIENCES[status.visibility];
  const time = h("time", { datetime: status.created_at }, when, status.edited_at && " · edited");
  return h(`a.${className}`, { href: address(status), title: audience.label }, icon(audience.icon), time);
}

function body(status) {
  const quoted = status.quote?.quoted_status;
  const content = h(
    "div.status__content",
    {},
    h("div.status__content__text", { html: status.content, lang: status.language, dir: "auto" }),
    status.poll && h("ul.poll", {}, ...status.poll.options.map((option) => h("li", {}, option.title))),
    status.media_attachments.map((media) => h("img.media", { src: media.url, alt: media.description })),
    quoted && h("div.status__quote", {}, statusRow(quoted, true)),
  );
  if (!status.spoiler_text) return [content];
  // Text behind a closed warning is not in the page at all.
  const toggle = button("link-button", () => {
    if (content.isConnected) content.remove();
    else warning.after(content);
    toggle.textContent = content.isConnected ? "Hide" : "Show more";
  });
  toggle.textContent = "Show more";
  const warning = h("div.content-warning", {}, h("p", {}, status.spoiler_text), toggle);
  return [warning];
}

function actions(status) {
  const tally = (name, label, count) => h("span", { title: label }, icon(name), String(count));
  const reply = button(
    "plain",
    () => announce("reply", status),
    tally("reply", "Reply", status.replies_count),
  );
  reply.ariaLabel = "Reply";
  const remove = async () => announce("deleted", (await call("DELETE", `statuses/${status.id}`)).data);
  return h(
    "div.status__action-bar",
    {},
    reply,
    tally("boost", "Boosts", status.reblogs_count),
    tally("star", "Favourites", status.favourites_count),
    status.account.id === me?.id && [
      button("plain.edit", () => announce("edit", status), "Edit"),
      button("plain", remove, "Delete"),
    ],
  );
}

export function statusRow(outer, quoted = false) {
  const status = outer.reblog ?? outer;
  const { account } = outer;
  const booster = { href: `/@${account.acct}`, "data-hover-card-account": account.id };
  return h(
    `div.status__wrapper.status__wrapper-${status.visibility}`,
    {},
    outer.reblog &&
      h(
        "div.status__prepend",
        {},
        icon("boost"),
        h("a.status__display-name", booster, account.display_name),
        "boosted",
      ),
    h(
      `div.status.status-${status.visibility}${quoted ? ".status--is-quote" : ""}`,
      { "data-id": status.id },
      h(
        "div.status__info",
        {},
        accountLink(status.account, "status__display-name"),
        permalink(status, "status__relative-time", age(status)),
      ),
      body(status),
      !quoted && actions(status),
    ),
  );
}

export function openedStatus(status) {
  const when = new Date(status.created_at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return h(
    `div.detailed-status__wrapper.detailed-status__wrapper-${status.visibility}`,
    {},
    h(
      "div.detailed-status",
      {},
      accountLink(status.account, "detailed-status__display-name"),
      body(status),
      h("div.detailed-status__meta", {}, permalink(status, "detailed-status__datetime", when)),
      actions(status),
    ),
  );
}
