// Watches the page's fetch, XHR and websockets from its own world. It changes nothing, and passes on nothing sent.
import type { Site } from "../sites/site";
import { passReply } from "./replies";

export function hookRequests(site: Site): void {
  const wanted = (method: string, url: string | URL, body: unknown) => {
    const call = { method: method.toUpperCase(), url: new URL(url, location.href).href };
    const sent = typeof body === "string" || body instanceof URLSearchParams ? String(body) : "";
    const wants = site.wants({ ...call, sent });
    return wants && { ...call, ...wants };
  };

  window.fetch = new Proxy(window.fetch, {
    apply(original, self, args: Parameters<typeof fetch>) {
      const [input, init] = args;
      // Fetching uses up a Request's body, so the copy comes first.
      const copy = harmlessly(() =>
        input instanceof Request && site.readsBodyOf?.(input) ? input.clone() : null,
      );
      const pending: Promise<Response> = Reflect.apply(original, self, args);
      harmlessly(() => {
        const { method, url } = input instanceof Request ? input : { method: "GET", url: input };
        const early = wanted(init?.method ?? method, url, init?.body);
        if (!early && !copy) return;
        pending
          .then(async (response) => {
            if (!response.ok) return;
            const reply = response.clone();
            const call = copy ? wanted(method, url, await copy.text()) : early;
            if (call) passReply({ ...call, body: await reply.text() });
          })
          .catch(() => {});
      });
      return pending;
    },
  });

  // A request object can be opened again, for another call.
  const opened = new WeakMap<XMLHttpRequest, [string, string | URL]>();
  const calls = new WeakMap<XMLHttpRequest, ReturnType<typeof wanted>>();
  function onLoad(this: XMLHttpRequest): void {
    harmlessly(() => {
      const call = calls.get(this);
      if (!call || this.status < 200 || this.status >= 300) return;
      const body = this.responseType === "json" ? JSON.stringify(this.response) : this.responseText;
      passReply({ ...call, body });
    });
  }
  const { prototype } = XMLHttpRequest;
  prototype.open = new Proxy(prototype.open, {
    apply(original, request: XMLHttpRequest, args: [string, string | URL]) {
      harmlessly(() => opened.set(request, [args[0], args[1]]));
      return Reflect.apply(original, request, args);
    },
  });
  prototype.send = new Proxy(prototype.send, {
    apply(original, request: XMLHttpRequest, args: [unknown]) {
      harmlessly(() => {
        const target = opened.get(request);
        calls.set(request, target ? wanted(...target, args[0]) : null);
        request.addEventListener("load", onLoad);
      });
      return Reflect.apply(original, request, args);
    },
  });
}

export function hookSockets({ wantsMessage }: Site): void {
  if (!wantsMessage) return;
  function onMessage(this: WebSocket, { data }: MessageEvent): void {
    harmlessly(() => {
      const call = typeof data === "string" && wantsMessage?.(new URL(this.url), data);
      if (call) passReply({ ...call, body: data });
    });
  }
  window.WebSocket = new Proxy(window.WebSocket, {
    construct(original, args, subclass) {
      const socket: WebSocket = Reflect.construct(original, args, subclass);
      harmlessly(() => socket.addEventListener("message", onMessage));
      return socket;
    },
  });
}

/** A failure of ours must never break the site's own request. */
function harmlessly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
