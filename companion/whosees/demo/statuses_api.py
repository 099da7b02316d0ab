"""Mastodon's API for timelines and posts."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from whosees.demo.entities import Json, timestamp
from whosees.demo.network import Status, Visibility
from whosees.demo.visit import Visit, found

router = APIRouter(prefix="/api/v1")


class Wording(BaseModel):
    status: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    spoiler_text: str = Field("", max_length=500)


class Draft(Wording):
    visibility: Visibility | None = None
    language: str = "en"
    in_reply_to_id: str | None = None


def _newest(visit: Visit, statuses: Iterable[Status]) -> list[Status]:
    return visit.page({status: int(status.id) for status in statuses}, 20)


def _timeline(visit: Visit, statuses: Iterable[Status]) -> list[Json]:
    return [visit.show.status(status) for status in _newest(visit, statuses)]


def _own(visit: Visit, id: str) -> Status:
    me, status = visit.signed_in(), visit.status(id)
    return found(status if status.author is me else None)


@router.get("/timelines/home")
async def home(visit: Visit) -> list[Json]:
    me = visit.signed_in()
    authors = {me, *me.following}
    return _timeline(visit, (one for one in visit.network.seen_by(me) if one.author in authors))


@router.get("/timelines/tag/{name}")
async def tagged(visit: Visit, name: str) -> list[Json]:
    public = (one for one in visit.network.statuses.values() if one.visibility == "public")
    return _timeline(visit, (one for one in public if f"#{name}".lower() in one.text.lower()))


@router.get("/accounts/{id}/statuses")
async def written_by(visit: Visit, id: str) -> list[Json]:
    author = visit.member(id)
    return _timeline(visit, (one for one in visit.network.seen_by(visit.viewer) if one.author is author))


@router.get("/notifications")
async def notifications(visit: Visit) -> list[Json]:
    me, network = visit.signed_in(), visit.network
    return [
        {
            "id": status.id,
            "type": "mention",
            "created_at": timestamp(status.created_at),
            "account": visit.show.account(status.author),
            "status": visit.show.status(status),
        }
        for status in _newest(visit, (one for one in network.seen_by(me) if me in network.mentioned(one)))
    ]


@router.post("/statuses")
async def publish(visit: Visit, draft: Draft) -> Json:
    me = visit.signed_in()
    status = Status(
        author=me,
        created_at=datetime.now(UTC),
        text=draft.status,
        visibility=draft.visibility or me.default_visibility,
        warning=draft.spoiler_text,
        language=draft.language,
        answers=visit.status(draft.in_reply_to_id) if draft.in_reply_to_id else None,
    )
    return visit.show.status(visit.network.publish(status))


@router.get("/statuses/{id}")
async def one_status(visit: Visit, id: str) -> Json:
    return visit.show.status(visit.status(id))


@router.get("/statuses/{id}/source")
async def source(visit: Visit, id: str) -> Json:
    status = _own(visit, id)
    return {"id": id, "text": status.text, "spoiler_text": status.warning}


@router.get("/statuses/{id}/context")
async def context(visit: Visit, id: str) -> Json:
    status, visible = visit.status(id), visit.network.seen_by(visit.viewer)
    above, below = {status}, {status}
    for one in reversed(visit.network.statuses.values()):
        if one in above and one.answers:
            above.add(one.answers)
    for one in visit.network.statuses.values():
        if one.answers in below:
            below.add(one)
    return {
        name: [visit.show.status(one) for one in visible if one in part and one is not status]
        for name, part in (("ancestors", above), ("descendants", below))
    }


@router.put("/statuses/{id}")
async def edit(visit: Visit, id: str, wording: Wording) -> Json:
    """As on Mastodon, an edit never changes who can see the post."""
    status = _own(visit, id)
    status.text, status.warning, status.edited_at = wording.status, wording.spoiler_text, datetime.now(UTC)
    return visit.show.status(status)


@router.delete("/statuses/{id}")
async def delete(visit: Visit, id: str) -> Json:
    status = _own(visit, id)
    last_look = visit.show.status(status) | {"text": status.text}
    visit.network.delete(status)
    return last_look
