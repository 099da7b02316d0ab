// Watches the page's fetch and XHR from its own world. It changes no request, and reads no request body.
import type { Call, Site } from "../sites/site";
import { passReply } from "./replies";

export function hookRequests(site: Site): void {
  const wanted = (method: string, url: string | URL): Call | null => {
    const call = { method: method.toUpperCase(), url: new URL(url, location.href).href };
    return site.wants(call) ? call : null;
  };

  window.fetch = new Proxy(window.fetch, {
    apply(original, self, args: Parameters<typeof fetch>) {
      const pending: Promise<Response> = Reflect.apply(original, self, args);
      harmlessly(() => {
        const [input, init] = args;
        const request = input instanceof Request ? input : { method: "GET", url: input };
        const call = wanted(init?.method ?? request.method, request.url);
        if (!call) return;
        pending
          .then(
            async (response) => response.ok && passReply({ ...call, body: await response.clone().text() }),
          )
          .catch(() => {});
      });
      return pending;
    },
  });

  // A request object can be opened again, for another call.
  const calls = new WeakMap<XMLHttpRequest, Call | null>();
  function onLoad(this: XMLHttpRequest): void {
    harmlessly(() => {
      const call = calls.get(this);
      if (!call || this.status < 200 || this.status >= 300) return;
      passReply({
        ...call,
        body: this.responseType === "json" ? JSON.stringify(this.response) : this.responseText,
      });
    });
  }
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply(original, request: XMLHttpRequest, args: [string, string | URL]) {
      harmlessly(() => {
        calls.set(request, wanted(args[0], args[1]));
        request.addEventListener("load", onLoad);
      });
      return Reflect.apply(original, request, args);
    },
  });
}

/** A failure of ours must never break the site's own request. */
function harmlessly(act: () => void): void {
  try {
    act();
  } catch {}
}
