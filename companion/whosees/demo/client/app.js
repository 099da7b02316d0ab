import { get, me } from "./api.js";
import { composer } from "./composer.js";
import { h, hear, icon } from "./dom.js";
import { pageAt } from "./pages.js";

const column = h("main");
const problem = h("p.problem", { role: "alert" });
const navigation = h("nav");
let showing;

async function show() {
  showing?.abort();
  showing = new AbortController();
  const { signal } = showing;
  problem.textContent = "";
  const [title, ...contents] = await pageAt(location.pathname, signal);
  if (signal.aborted) return;
  document.title = `${title} · Sample network`;
  column.replaceChildren(h("h1", {}, title), ...contents);
  for (const link of document.querySelectorAll("nav a, .tabs a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
}

async function drawNavigation() {
  const link = (href, name, label) => h("a", { href }, icon(name), label);
  navigation.append(
    link("/home", "home", "Home"),
    link("/notifications", "bell", "Mentions"),
    link(`/@${me.acct}`, "person", "Profile"),
    link(`/@${me.acct}/followers`, "people", "Followers"),
    link(`/@${me.acct}/following`, "people", "Following"),
  );
  const tags = await get("followed_tags");
  navigation.append(
    h("div.tags", {}, ...tags.map(({ name }) => h("a", { href: `/tags/${name}` }, `#${name}`))),
  );
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.origin !== location.origin) {
    problem.textContent = "Links do not lead out of the sample network.";
    return;
  }
  history.pushState(null, "", link.href);
  scrollTo(0, 0);
  show();
});
addEventListener("popstate", show);
addEventListener("unhandledrejection", (event) => {
  problem.textContent = event.reason.message;
});
hear("posted", show);
hear("deleted", ({ id }) => {
  if (location.pathname.endsWith(`/${id}`)) history.replaceState(null, "", "/home");
  show();
});

if (location.pathname === "/") history.replaceState(null, "", "/home");
document.getElementById("mastodon").append(h("aside", {}, me && composer()), column, navigation, problem);
if (me) drawNavigation();
show();
