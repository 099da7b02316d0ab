/** An element from "tag.class.class", its attributes and `on…` listeners, and its children. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    // Only for what the server has already escaped.
    else if (key === "html") element.innerHTML = value;
    else element.setAttribute(key, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const ICONS = {
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  unlock: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  at: "M16 12a4 4 0 1 0-8 0 4 4 0 0 0 8 0c0 4 5 4 5 0a9 9 0 1 0-5 8",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20h4",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0",
  people: "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7m3 3q3 1 3 5",
  reply: "M9 6l-5 5 5 5M4 11h10q6 0 6 7",
  boost: "M4 11V7h15l-3-3m4 9v4H5l3 3",
  star: "M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z",
};

export function icon(name) {
  const holder = h("span", {
    html: `<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`,
  });
  return holder.firstChild;
}

export const AUDIENCES = {
  public: { icon: "globe", label: "Public" },
  unlisted: { icon: "unlock", label: "Quiet public" },
  private: { icon: "lock", label: "Followers" },
  direct: { icon: "at", label: "Private mention" },
};

export const button = (name, onclick, ...children) =>
  h(`button.${name}`, { type: "button", onclick }, ...children);

export function accountLink(account, className) {
  return h(
    `a.${className}`,
    { href: `/@${account.acct}`, "data-hover-card-account": account.id },
    h("img.account__avatar", { src: account.avatar, alt: "" }),
    h("span.display-name", {}, h("strong", {}, account.display_name), h("span", {}, `@${account.acct}`)),
  );
}

/** Tells the other parts of the page. */
export const announce = (name, detail) =>
  document.dispatchEvent(new CustomEvent(`sample:${name}`, { detail }));
export const hear = (name, act) => document.addEventListener(`sample:${name}`, (event) => act(event.detail));
