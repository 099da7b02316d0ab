// Invented data in Facebook's shapes, for tests.
import type { Json } from "../values";
import { facebook } from ".";

export const user = (id: string, name = `Person ${id}`) => ({
  __typename: "User",
  id,
  name,
  url: `https://www.facebook.com/person.${id}`,
});

export const ME = user("1", "Mara Lindqvist");

export const block = (box: Json) =>
  `<script type="application/json" data-sjs>${JSON.stringify({ require: [["Server", "handle", null, [{ __bbox: box }]]] })}</script>`;

export function pageOf(identity: Json = {}, html = ""): Document {
  const data = { USER_ID: ME.id, ACCOUNT_ID: ME.id, NAME: ME.name, ...identity };
  document.body.innerHTML = block({ define: [["CurrentUserInitialData", [], data, 270]] }) + html;
  return document;
}

export const request = (form: Record<string, string>, path = "/api/graphql/") => ({
  method: "POST",
  url: location.origin + path,
  sent: String(new URLSearchParams({ av: ME.id, fb_dtsg: "secret", ...form })),
});

export function openTab(html = "") {
  const session = facebook.open(pageOf({}, html));
  if (!session) throw new Error("Not signed in.");
  const send = (form: Record<string, string>, body: string, path?: string) => {
    const call = request(form, path);
    return session.read({ ...call, facts: facebook.wants(call)?.facts, body });
  };
  const answer = (operation: string, data: unknown, variables: Json = {}) =>
    send(
      { fb_api_req_friendly_name: operation, variables: JSON.stringify(variables) },
      JSON.stringify({ data }),
    );
  const feed = (...stories: Json[]) =>
    answer("CometNewsFeedPaginationQuery", { viewer: { news_feed: connection(stories) } });
  return { session, send, answer, feed };
}

export const connection = (nodes: unknown[], more = false) => ({
  edges: nodes.map((node) => ({ node })),
  page_info: { has_next_page: more },
});

export const selector = (target: string, row: Json, name = "") => ({
  privacy_scope_renderer: {
    id: btoa(`privacy_scope_renderer:{"id":${target}}`),
    privacy_row_input: { allow: [], deny: [], ...row },
    entry_point_renderer: { source: { scope: { label: name } } },
  },
});

export const mentioning = (text: string, ...entities: Json[]) => ({
  text,
  ranges: entities.map((entity) => ({ entity })),
});

export function story(id: string, author = ME, parts: Json = {}): Json {
  const copy = { id: btoa(`S:_I${author.id}:${id}:${id}`) };
  const inner = { ...copy, creation_time: 1_790_000_000, message: { text: `Words ${id}` }, ...parts };
  return {
    ...copy,
    __typename: "Story",
    actors: [author],
    permalink_url: `${author.url}/posts/pfbid0x${id}`,
    comet_sections: { content: { story: inner } },
  };
}

export const comment = (post: string, id: string, author = ME, parts: Json = {}) => ({
  id: btoa(`comment:${post}_${id}`),
  author,
  created_time: 1_790_000_100,
  body: { text: `Comment ${id}` },
  ...parts,
});
