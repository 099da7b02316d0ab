// Like Mastodon's own client, this one calls the API through XMLHttpRequest.
export const state = JSON.parse(document.getElementById("initial-state").textContent);
export const me = state.accounts[state.meta.me];

export function call(method, path, body) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, new URL(path, `${location.origin}/api/v1/`));
    request.setRequestHeader("X-Requested-With", "XMLHttpRequest");
    if (me) request.setRequestHeader("Authorization", `Bearer ${state.meta.access_token}`);
    if (body) request.setRequestHeader("Content-Type", "application/json");
    request.onerror = () => reject(new Error("The sample network has stopped."));
    request.onload = () => {
      const data = JSON.parse(request.responseText);
      if (request.status >= 400) return reject(new Error(data.error));
      resolve({ data, next: /<([^>]+)>; rel="next"/.exec(request.getResponseHeader("Link"))?.[1] });
    };
    request.send(body && JSON.stringify(body));
  });
}

export const get = async (path) => (await call("GET", path)).data;
