"""What every API route needs: who is asking, and Mastodon's way of paging."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request, Response

from whosees.demo.entities import Entities
from whosees.demo.network import Member, Network, Status

T = TypeVar("T")


def entities_for(request: Request, viewer: Member | None) -> Entities:
    return Entities(request.app.state.network, str(request.base_url).rstrip("/"), viewer)


class _Visit:
    def __init__(
        self,
        request: Request,
        response: Response,
        limit: int | None = None,
        max_id: int | None = None,
        since_id: int = 0,
    ) -> None:
        self.network: Network = request.app.state.network
        self.viewer: Member | None = None
        if header := request.headers.get("Authorization"):
            tokens: dict[str, str] = request.app.state.tokens
            name = next((name for name, token in tokens.items() if header == f"Bearer {token}"), None)
            if name is None:
                raise HTTPException(401, "The access token is invalid")
            self.viewer = self.network.by_username[name]
        self.show = entities_for(request, self.viewer)
        self._url, self._response = request.url, response
        self._limit, self._max_id, self._since_id = limit, max_id, since_id

    def signed_in(self) -> Member:
        if self.viewer is None:
            raise HTTPException(401, "The access token is invalid")
        return self.viewer

    def member(self, id: str) -> Member:
        return found(self.network.members.get(id))

    def status(self, id: str) -> Status:
        status = found(self.network.statuses.get(id))
        return found(status if self.network.may_see(self.viewer, status) else None)

    def page(self, cursors: Mapping[T, int], usual: int) -> list[T]:
        """Newest first, and at most twice the usual number. The cursors go in the Link header."""
        limit = min(abs(self._limit or usual), 2 * usual)
        items = [
            item
            for item, cursor in sorted(cursors.items(), key=lambda pair: -pair[1])
            if cursor > self._since_id and (self._max_id is None or cursor < self._max_id)
        ][:limit]
        if items:
            url = self._url.remove_query_params(["max_id", "since_id"])
            older = f'<{url.include_query_params(max_id=cursors[items[-1]])}>; rel="next", '
            newer = f'<{url.include_query_params(since_id=cursors[items[0]])}>; rel="prev"'
            self._response.headers["Link"] = older + newer if len(items) == limit else newer
        return items


def found(record: T | None) -> T:
    if record is None:
        raise HTTPException(404, "Record not found")
    return record


Visit = Annotated[_Visit, Depends()]
