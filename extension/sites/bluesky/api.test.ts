import { beforeEach, expect, test, vi } from "vitest";
import type { Send, Step } from "../site";
import { openApi } from "./api";
import { FOLLOWED, FOLLOWER, ME, profile, SERVER, signIn, uri } from "./fixtures";

const BEN = profile("ben", FOLLOWED);
const CLEO = profile("cleo", FOLLOWER);
const refusal = (status: number, error = "") => Response.json({ error }, { status });

/** Replies are keyed by method, actor and cursor. */
function server(changes: Record<string, unknown> = {}) {
  const replies: Record<string, unknown> = {
    "getProfile me": profile("me"),
    "getFollows me": { follows: [], cursor: "2" },
    "getFollows me 2": { follows: [BEN] },
    "getFollowers me": { followers: [CLEO] },
    "getKnownFollowers ben": { followers: [] },
    "getKnownFollowers cleo": { followers: [] },
    "getFollows cleo": { follows: [BEN, profile("stranger"), profile("me")] },
    ...changes,
  };
  return vi.fn<Send>(async (url) => {
    const { pathname, searchParams } = new URL(url);
    const key = [pathname.split(".").pop(), searchParams.get("actor")?.slice(8), searchParams.get("cursor")];
    const reply = replies[key.filter(Boolean).join(" ")];
    return reply instanceof Response ? reply : Response.json(reply ?? {});
  });
}

/** Each step gets a new session, as after a reload. */
async function mapCircles(send: Send): Promise<Step[]> {
  const steps: Step[] = [];
  do steps.push(await openApi(ME).step("circles", steps.at(-1)?.bookmark ?? null, send));
  while (steps.at(-1)?.bookmark);
  return steps;
}

beforeEach(() => signIn());

test("mapping reads past an empty page, and the token goes only to the account's server", async () => {
  const send = server();
  const steps = await mapCircles(send);
  expect(steps.flatMap((step) => step.observation.edges ?? [])).toEqual([[CLEO.did, BEN.did]]);
  expect(steps.at(-1)).toMatchObject({ done: 2, total: 2 });
  expect(JSON.stringify(steps)).not.toContain("secret");
  for (const [url, init] of send.mock.calls) {
    expect(new URL(url).origin).toBe(SERVER);
    expect(init).toMatchObject({
      method: "GET",
      redirect: "error",
      headers: { Authorization: "Bearer secret" },
    });
  }
});

test.each([
  ["a failed page", { "getFollowers me": refusal(502) }, "did not answer"],
  ["a refused page", { "getFollowers me": refusal(400) }, "did not answer"],
  ["an unreadable page", { "getFollowers me": { followers: [{ id: 1 }] } }, "does not know"],
  ["a cursor that repeats", { "getFollows me 2": { follows: [], cursor: "2" } }, "does not know"],
  ["an odd cursor", { "getFollows me": { follows: [], cursor: 2 } }, "does not know"],
  ["a token that runs out", { "getKnownFollowers ben": refusal(400, "ExpiredToken") }, "sign-in has run out"],
])("%s stops the job", (_, changes, message) => expect(mapCircles(server(changes))).rejects.toThrow(message));

test("someone who has left Bluesky has unknown connections", async () => {
  const steps = await mapCircles(server({ "getKnownFollowers ben": refusal(400, "InvalidRequest") }));
  const looked = steps
    .flatMap((step) => step.observation.people ?? [])
    .flatMap((one) => one.connections ?? []);
  expect(looked).toEqual(["hidden", "mapped"]);
});

test.each([
  [{ did: "did:plc:new" }, "delete_post", uri("me", "1"), "another account"],
  [{ pdsUrl: "http://pds.example" }, "delete_post", uri("me", "1"), "no secure address"],
  [{ accessJwt: undefined }, "delete_post", uri("me", "1"), "sign-in has run out"],
  [{}, "delete_post", uri("ben", "1"), "not one of"],
  [{}, "delete_post", `at://${ME}/app.bsky.graph.follow/1`, "not one of"],
  [{}, "remove_follower", BEN.did, "only delete"],
  [{}, "lock_account", null, "only delete"],
] as const)("with %o, %s of %s sends nothing", async (account, kind, target, message) => {
  signIn(account);
  const send = server();
  await expect(openApi(ME).act({ kind, target }, send)).rejects.toThrow(message);
  expect(send).not.toHaveBeenCalled();
});

test.each([
  [200, "", 250],
  [429, "7", 7_250],
  [429, "", 300_000],
  [429, "86400", 300_000],
])("after status %i with Retry-After %j it waits %i ms", (status, after, pause) => {
  expect(openApi(ME).pauseAfter(new Response(null, { status, headers: { "Retry-After": after } }))).toBe(
    pause,
  );
});
