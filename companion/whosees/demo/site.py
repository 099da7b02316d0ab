"""A small server that speaks Mastodon's API and markup, for the demo and the browser tests."""

import asyncio
import json
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from whosees.demo import accounts_api, statuses_api
from whosees.demo.allowance import Allowance
from whosees.demo.entities import Json
from whosees.demo.faces import draw_face
from whosees.demo.network import Member
from whosees.demo.seed import build_network
from whosees.demo.visit import entities_for, found
from whosees.model.errors import BadInput

_CLIENT = Path(__file__).with_name("client")
_PAGES = ("/", "/home", "/notifications", "/tags/{name}", "/@{path:path}")
# Like Mastodon's: no inline script or style, and no connection but to itself.
_POLICY = (
    "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'none'; script-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; frame-src 'self' https:"
)


@dataclass(frozen=True)
class ApiCall:
    method: str
    path: str
    query: str
    status: int
    at: float
    """When it arrived, by `time.monotonic`."""
    from_client: bool
    """The sample web client made it, not the extension."""


def create_site(
    *,
    signed_in: str | None = "nora",
    rate_limit: int = 300,
    rate_window: float = 300,
    delay: float = 0,
    seed: int = 1,
) -> FastAPI:
    """`signed_in` is a username. `rate_window` and `delay`, which holds up each API call, are in seconds.

    `app.state` has `network`, `calls` (each `ApiCall` so far) and `tokens` (by username).
    Its `signed_in`, `delay` and `allowance` can be changed while the site runs.
    """
    app = FastAPI(openapi_url=None)
    app.state.network = build_network(seed)
    if signed_in is not None and signed_in not in app.state.network.by_username:
        raise BadInput(f"The sample network has nobody called {signed_in}.")
    app.state.signed_in, app.state.delay, app.state.calls = signed_in, delay, []
    app.state.allowance = Allowance(rate_limit, timedelta(seconds=rate_window))
    app.state.tokens = defaultdict(secrets.token_urlsafe)

    app.middleware("http")(_meter)
    app.exception_handler(HTTPException)(_refusal)
    app.exception_handler(RequestValidationError)(_invalid)
    app.include_router(accounts_api.router)
    app.include_router(statuses_api.router)
    app.mount("/client", StaticFiles(directory=_CLIENT))
    app.get("/avatars/{id}.svg")(_face)
    for page in _PAGES:
        app.get(page)(_shell)
    return app


async def _meter(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    if not request.url.path.startswith("/api/"):
        return await answer(request)
    state, arrived = request.app.state, time.monotonic()
    allowed, headers = state.allowance.spend(request.headers.get("Authorization", ""))
    await asyncio.sleep(state.delay)
    response = await answer(request) if allowed else JSONResponse({"error": "Too many requests"}, 429)
    response.headers.update(headers)
    from_client = "X-Requested-With" in request.headers
    state.calls.append(
        ApiCall(
            request.method, request.url.path, request.url.query, response.status_code, arrived, from_client
        )
    )
    return response


async def _refusal(_: Request, error: HTTPException) -> Response:
    return JSONResponse({"error": error.detail}, error.status_code)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    return JSONResponse({"error": f"Validation failed: {error.errors()[0]['msg']}"}, 422)


async def _face(request: Request, id: str) -> Response:
    member: Member = found(request.app.state.network.members.get(id))
    return Response(
        draw_face(member.name), media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"}
    )


async def _shell(request: Request) -> Response:
    state = json.dumps(_initial_state(request)).replace("<", "\\u003c")
    page = (_CLIENT / "shell.html").read_text(encoding="utf-8").replace('"INITIAL_STATE"', state)
    return HTMLResponse(page, headers={"Content-Security-Policy": _POLICY, "Cache-Control": "no-store"})


def _initial_state(request: Request) -> Json:
    state = request.app.state
    meta = {"domain": request.url.netloc, "title": "Sample network", "version": "4.5.0", "locale": "en"}
    if state.signed_in is None:
        return {"meta": meta, "compose": {}, "accounts": {}}
    me: Member = state.network.by_username[state.signed_in]
    return {
        "meta": meta | {"me": me.id, "access_token": state.tokens[me.username]},
        "compose": {"me": me.id, "default_privacy": me.default_visibility},
        "accounts": {me.id: entities_for(request, me).account(me)},
    }
