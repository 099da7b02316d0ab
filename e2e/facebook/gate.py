"""Stands between the browser and the network, so that no request leaves the machine."""

from urllib.parse import parse_qsl, urlsplit

from e2e.facebook.shapes import ORIGIN

HTML = "text/html; charset=utf-8"
HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'


class Gate:
    """`site.document(path, query)` gives a page's HTML, and `site.reply(path, form)` the text of a reply."""

    def __init__(self, context, site):
        self.site = site
        self.requests = []
        """The method and address of everything asked of the network."""
        context.route("**/*", self._answer)

    def _answer(self, route, request):
        address = urlsplit(request.url)
        if address.scheme in ("chrome", "chrome-extension"):
            return route.continue_()
        self.requests.append((request.method, request.url))
        if not request.url.startswith(f"{ORIGIN}/"):
            return route.abort()
        if request.method == "POST":
            body = self.site.reply(address.path, dict(parse_qsl(request.post_data)))
        elif request.is_navigation_request():
            body = HEAD + self.site.document(address.path, dict(parse_qsl(address.query)))
        else:
            return route.abort()
        return route.fulfill(body=body, content_type=HTML)
