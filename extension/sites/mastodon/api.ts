import type { SiteApi } from "../site";
import { object } from "../values";
import { act } from "./actions";
import { Circles } from "./circles";
import { Client } from "./client";
import { historyStep } from "./history";
import { pauseAfter } from "./pacing";

export function openApi(server: URL, token: string, me: string): SiteApi {
  const circles = new Circles(server.host);
  return {
    async step(job, bookmark, send) {
      const client = new Client(server.origin, token, me, send);
      const mark = object(JSON.parse(bookmark ?? "{}"));
      return job === "circles" ? circles.step(client, mark) : historyStep(client, mark, server.host);
    },
    act: (action, send) => act(new Client(server.origin, token, me, send), action, server.host),
    pauseAfter,
  };
}
