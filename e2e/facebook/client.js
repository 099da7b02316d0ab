// The mock's own page code. `window.mock` lets a test do what Facebook does by itself.
const view = JSON.parse(document.querySelector("#view").textContent);
const main = document.querySelector("[role=main]");
const sent = [];

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

function button(name, act) {
  const made = element("div", { role: "button", tabindex: 0 }, element("span", {}, name));
  made.addEventListener("click", () => act(made));
  return made;
}

// Facebook uses both XHR and fetch.
function post(path, fields) {
  const body = new URLSearchParams({ av: view.me.id, fb_dtsg: "secret-token", ...fields });
  if (sent.push(path) % 2) return fetch(new Request(path, { method: "POST", body })).then((reply) => reply.text());
  return new Promise((done) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.onload = () => done(request.responseText);
    request.send(String(body));
  });
}

const graphql = (name, variables = {}) =>
  post("/api/graphql/", { fb_api_req_friendly_name: name, variables: JSON.stringify(variables) });

function card(id) {
  const { author, text, url, late, shares } = view.posts.find((one) => one.id === id);
  const name = element("h4", {}, element("a", { href: author.url }, author.name));
  return [
    element("div", { "data-ad-rendering-role": "profile_name" }, name),
    element("div", {}, element("a", { href: late ? "?__cft__[0]=x#?a" : url }, "3 Std.")),
    text && element("div", { "data-ad-rendering-role": "story_message" }, text.replace("🌅", "")),
    shares && element("div", {}, ...card(shares)),
  ].filter(Boolean);
}

function show(posts) {
  for (const { id } of posts) main.append(element("div", { "aria-posinset": id }, ...card(id)));
}

const editor = () =>
  element("div", { role: "textbox", contenteditable: true, "data-lexical-editor": true }, element("p", {}, element("br")));

function openComposer() {
  const audience = button("Freunde", async () => {
    await graphql("refetchCometPrivacySelectorNonAutosavePickerQuery", { state: "EVERYONE" });
    audience.firstChild.textContent = "Öffentlich";
  });
  const form = element("form", { method: "POST" }, element("span", {}, view.me.name), audience, editor());
  document.body.append(element("div", { role: "dialog" }, form));
}

function openChat() {
  document.body.append(element("div", { role: "dialog" }, element("h2", {}, "Ada Brandt"), editor()));
}

function openListEditor(id) {
  const { name, members } = view.lists[id];
  const rows = view.friends.map((friend) => {
    const state = { role: "checkbox", tabindex: 0, "aria-checked": members.includes(friend.id) };
    const row = element("div", state, element("span", {}, friend.name));
    row.addEventListener("click", () => row.setAttribute("aria-checked", row.ariaChecked !== "true"));
    return row;
  });
  const save = button("Speichern", async () => {
    const ticked = view.friends.filter((_, place) => rows[place].ariaChecked === "true").map((one) => one.id);
    const add_ids = ticked.filter((one) => !members.includes(one));
    const remove_ids = members.filter((one) => !ticked.includes(one));
    await graphql("useFriendListCometUpdateMembersMutation", { input: { list_id: id, add_ids, remove_ids } });
    view.lists[id].members = ticked;
    dialog.remove();
  });
  const scroller = element("div", { class: "rows" }, ...rows);
  const dialog = element("div", { role: "dialog" }, element("h2", {}, name), scroller, save);
  document.body.append(dialog);
}

const pages = {
  feed() {
    const more = button("Mehr", async () => {
      await graphql("CometNewsFeedPaginationQuery", { cursor: "3" });
      show(view.posts.slice(3));
    });
    const friends = button("Alle Freunde", () => post("/ajax/route-definition/", { route_url: "/friends/list" }));
    main.append(button("Beitrag erstellen", openComposer), button("Chat", openChat), friends, more);
    show(view.posts.slice(0, 3));
  },
  friends() {
    main.append(element("h1", {}, "Alle Freunde"));
  },
  mutual() {
    let cursor = 0;
    const operation = "ProfileCometAppCollectionNonSelfFriendsListRendererPaginationQuery";
    main.append(
      button("Mehr", () => {
        cursor += view.size;
        return graphql(operation, { id: view.tab, cursor: String(cursor) });
      }),
    );
  },
  lists() {
    const links = Object.entries(view.lists).map(([id, { name }]) =>
      element("p", {}, element("a", { href: `/lists/${id}/` }, name)),
    );
    const name = element("input", { "aria-label": "Name der Liste" });
    const create = button("Liste erstellen", async () => {
      const reply = await graphql("useFriendListCometItemAddListMutation", { input: { name: name.value } });
      location.assign(`/lists/${JSON.parse(reply).data.friend_list_create.friend_list.id}/`);
    });
    main.append(...links, name, create);
    if (!view.opened) return;
    const edit = button("Hinzufügen/Entfernen", () => openListEditor(view.opened));
    main.append(element("h1", {}, view.lists[view.opened].name), edit);
  },
};

pages[view.page]();
window.mock = {
  sent,
  graphql,
  /** Draws another post in an element by changing only its text and links, as React does. */
  reuse(place, id) {
    const fresh = element("div", {}, ...card(id));
    const parts = (post) => post.querySelectorAll("a, [data-ad-rendering-role=story_message]");
    parts(document.querySelector(`[aria-posinset="${place}"]`)).forEach((part, number) => {
      const source = parts(fresh)[number];
      part.firstChild.data = source.textContent;
      if (source.href) part.setAttribute("href", source.getAttribute("href"));
    });
  },
};
