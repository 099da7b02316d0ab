import { expect, test } from "vitest";
import type { JobKind, SiteAction } from "../../link/protocol";
import type { SiteApi, Step } from "../site";
import { account, ORIGIN, signIn, status } from "./fixtures";
import { pauseAfter } from "./pacing";

const more = (cursor: number) => ({
  headers: { Link: `<https://other.example/?max_id=${cursor}>; rel="next"` },
});

function answer({ pathname, searchParams }: URL): Response {
  const cursor = Number(searchParams.get("max_id"));
  const replies: Record<string, () => Response> = {
    verify_credentials: () => Response.json(account("1", { statuses_count: 3 })),
    "1/following": () => Response.json([account("2"), account("3", { hide_collections: true })]),
    "1/followers": () =>
      cursor
        ? Response.json(["4", "5", "6"].map((id) => account(id)))
        : Response.json([account("2")], more(7)),
    familiar_followers: () =>
      Response.json(
        searchParams.getAll("id[]").map((id) => ({ id, accounts: id === "5" ? [account("2")] : [] })),
      ),
    "4/following": () => Response.json(["1", "2", "99"].map((id) => account(id))),
    "5/following": () => Response.json([]),
    "6/following": () => Response.json([account("99")], more(cursor + 1)),
    "1/statuses": () => Response.json([status(`1${cursor}`, "1")], cursor ? {} : more(7)),
  };
  return replies[pathname.replace("/api/v1/accounts/", "")]?.() ?? new Response("", { status: 500 });
}

/** Every step runs in a new session, as if the tab had been closed in between. */
async function run(job: JobKind, server = answer): Promise<Step[]> {
  const steps: Step[] = [];
  do {
    const step = await (signIn().api as SiteApi).step(job, steps.at(-1)?.bookmark ?? null, async (url) => {
      expect(new URL(url).origin).toBe(ORIGIN);
      return server(new URL(url));
    });
    steps.push(step);
  } while (steps.at(-1)?.bookmark);
  expect(JSON.stringify(steps)).not.toContain("SECRET");
  return steps;
}

test("circles: edges join only the user's people, and hidden or endless lists are not mapped", async () => {
  const steps = await run("circles");
  const people = steps.flatMap((step) => step.observation.people ?? []);
  const connections = Object.fromEntries(people.map((person) => [person.id, person.connections]));
  expect(connections).toEqual({ 2: "mapped", 3: "hidden", 4: "mapped", 5: "hidden", 6: null });
  expect(steps.flatMap((step) => step.observation.edges ?? []).map(String)).toEqual(["5,2", "4,2"]);
  expect(steps.filter(({ total }) => total === 5).map(({ done }) => done)).toEqual([2, 3, 4, 5]);
});

test("a failed page of the user's own list stops the job", async () => {
  const failing = (url: URL) =>
    url.searchParams.has("max_id") ? new Response("", { status: 404 }) : answer(url);
  await expect(run("circles", failing)).rejects.toThrow("try again");
});

test("history pages to the end", async () => {
  const steps = await run("history");
  const progress = steps.map(
    ({ observation, done, total }) => `${observation.posts?.[0]?.id} ${done}/${total}`,
  );
  expect(progress).toEqual(["10 1/3", "17 2/2"]);
});

test.each([
  [200, "200", 150],
  [200, "150", 31_000],
  [429, "0", 31_000],
])("a %i with %s calls left pauses %i ms, by the server's clock", (status, left, pause) => {
  const headers = {
    Date: "Mon, 01 Jan 2001 00:00:00 GMT",
    "X-RateLimit-Limit": "300",
    "X-RateLimit-Remaining": left,
    "X-RateLimit-Reset": "2001-01-01T00:00:30.000Z",
  };
  expect(pauseAfter(new Response("", { status, headers }))).toBe(pause);
});

async function perform(action: SiteAction, reply: object, status = 200) {
  const sent: string[] = [];
  const seen = await signIn().api?.act(action, async (url, init) => {
    sent.push(`${init?.method} ${url.replace(`${ORIGIN}/api/v1/`, "")} ${init?.body ?? ""}`.trim());
    return Response.json(reply, { status });
  });
  return { sent: sent.at(-1), seen };
}

test("settings report what the site then shows", async () => {
  const reply = account("1", { locked: false, source: { privacy: "private" } });
  expect(await perform({ kind: "lock_account" }, reply)).toMatchObject({
    sent: 'PATCH accounts/update_credentials {"locked":true}',
    seen: { account: { locked: false } },
  });
  expect(await perform({ kind: "post_to_followers_by_default" }, reply)).toMatchObject({
    sent: 'PATCH accounts/update_credentials {"source":{"privacy":"private"}}',
    seen: { account: { default_audience: { scope: "followers" } } },
  });
});

test("a removed follower no longer follows", async () => {
  const reply = account("2", { followed_by: false });
  expect(await perform({ kind: "remove_follower", target: "2" }, reply)).toMatchObject({
    sent: "POST accounts/2/remove_from_followers",
    seen: { people: [{ id: "2", follows_me: false }] },
  });
});

test("a post counts as deleted only once it is gone", async () => {
  const action = { kind: "delete_post", target: "10" } as const;
  expect(await perform(action, {})).toEqual({ sent: "DELETE statuses/10", seen: { deleted_posts: ["10"] } });
  expect((await perform(action, {}, 404)).seen).toEqual({ deleted_posts: ["10"] });
  await expect(perform(action, {}, 500)).rejects.toThrow("try again");
  await expect(perform({ ...action, target: "../lists/1" }, {})).rejects.toThrow("nothing was changed");
});
