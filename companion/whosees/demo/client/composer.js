import { call, get, me, state } from "./api.js";
import { AUDIENCES, accountLink, announce, button, h, hear, icon } from "./dom.js";

const LIMIT = 500;

export function composer() {
  let draft;
  const prompt = "What's on your mind?";
  const box = h("textarea.autosuggest-textarea__textarea", {
    placeholder: prompt,
    "aria-label": prompt,
    dir: "auto",
  });
  const warning = h("input.spoiler-input__input", {
    placeholder: "Content warning (optional)",
    "aria-label": "Content warning",
  });
  const counter = h("span.character-counter");
  const submit = h("button.button", { type: "submit" });
  const cancel = button("plain", () => start(), "Cancel");
  const picker = button("dropdown-button", () => options.toggleAttribute("hidden"));
  picker.title = "Change post privacy";
  const options = h("div.options", { role: "listbox", "aria-label": "Who can see it", hidden: "" });
  for (const [visibility, audience] of Object.entries(AUDIENCES)) {
    const attributes = {
      type: "button",
      role: "option",
      "data-index": visibility,
      onclick: () => choose(visibility),
    };
    options.append(h("button", attributes, icon(audience.icon), audience.label));
  }

  function choose(visibility) {
    draft.visibility = visibility;
    picker.replaceChildren(icon(AUDIENCES[visibility].icon), AUDIENCES[visibility].label);
    for (const option of options.children) option.ariaSelected = option.dataset.index === visibility;
    options.hidden = true;
  }

  function count() {
    counter.textContent = LIMIT - [...box.value].length;
  }

  function start({
    text = "",
    spoiler_text = "",
    visibility = state.compose.default_privacy,
    ...about
  } = {}) {
    draft = about;
    box.value = text;
    warning.value = spoiler_text;
    picker.disabled = Boolean(draft.editing);
    submit.textContent = draft.editing ? "Update" : "Post";
    cancel.hidden = !text;
    choose(visibility);
    count();
    if (text) box.focus();
  }

  async function onsubmit(event) {
    event.preventDefault();
    const { editing, ...about } = draft;
    const post = { ...about, status: box.value, spoiler_text: warning.value };
    await (editing ? call("PUT", `statuses/${editing}`, post) : call("POST", "statuses", post));
    start();
    announce("posted");
  }

  hear("reply", ({ id, account, visibility }) =>
    start({ text: `@${account.acct} `, visibility, in_reply_to_id: id }),
  );
  hear("edit", async ({ id, visibility }) => {
    const { text, spoiler_text } = await get(`statuses/${id}/source`);
    start({ text, spoiler_text, visibility, editing: id });
  });
  box.addEventListener("input", count);
  start();
  return h(
    "form.compose-form",
    { onsubmit, "aria-label": "New post" },
    accountLink(me, "account__display-name"),
    h("div.compose-form__dropdowns", {}, picker, options),
    warning,
    box,
    h("div.compose-form__footer", {}, counter, cancel, submit),
  );
}
