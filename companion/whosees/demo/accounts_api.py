"""Mastodon's API for accounts and follows."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field

from whosees.demo.entities import Json
from whosees.demo.network import Member, Visibility
from whosees.demo.visit import Visit, found

router = APIRouter(prefix="/api/v1")

FOLLOWED_TAGS = ("typography", "running", "diabetes", "choir")


async def _asked_for(
    visit: Visit,
    many: Annotated[tuple[str, ...], Query(alias="id[]")] = (),
    id: str | None = None,
) -> list[Member]:
    members = visit.network.members
    return [members[one] for one in dict.fromkeys((*many, id)) if one is not None and one in members]


Asked = Annotated[list[Member], Depends(_asked_for)]


class Source(BaseModel):
    privacy: Visibility | None = None


class CustomField(BaseModel):
    name: str = Field(max_length=255)
    value: str = Field(max_length=255)


class ProfileChange(BaseModel):
    display_name: str | None = Field(None, max_length=40)
    note: str | None = Field(None, max_length=500)
    locked: bool | None = None
    hide_collections: bool | None = None
    fields_attributes: list[CustomField] | None = Field(None, max_length=4)
    source: Source = Source()


@router.get("/accounts/verify_credentials")
async def verify_credentials(visit: Visit) -> Json:
    return visit.show.credentials(visit.signed_in())


@router.patch("/accounts/update_credentials")
async def update_credentials(visit: Visit, change: ProfileChange) -> Json:
    me, fields = visit.signed_in(), change.fields_attributes
    wanted = {
        "name": change.display_name,
        "bio": change.note,
        "locked": change.locked,
        "hide_collections": change.hide_collections,
        "default_visibility": change.source.privacy,
        "fields": None if fields is None else {field.name: field.value for field in fields},
    }
    for name, value in wanted.items():
        if value is not None:
            setattr(me, name, value)
    return visit.show.credentials(me)


@router.get("/accounts/lookup")
async def lookup(visit: Visit, acct: str) -> Json:
    return visit.show.account(found(visit.network.by_username.get(acct)))


@router.get("/accounts/relationships")
async def relationships(visit: Visit, asked: Asked) -> list[Json]:
    visit.signed_in()
    return [visit.show.relationship(member) for member in asked]


@router.get("/accounts/familiar_followers")
async def familiar_followers(visit: Visit, asked: Asked) -> list[Json]:
    """Whoever hides their lists drops out at both ends."""
    followed = {
        one: visit.show.account(one) for one in visit.signed_in().following if not one.hide_collections
    }

    def familiar(member: Member) -> list[Json]:
        return (
            [] if member.hide_collections else [followed[one] for one in member.followers if one in followed]
        )

    return [{"id": member.id, "accounts": familiar(member)} for member in asked]


@router.get("/accounts/{id}")
async def account(visit: Visit, id: str) -> Json:
    return visit.show.account(visit.member(id))


@router.get("/accounts/{id}/followers")
async def followers(visit: Visit, id: str) -> list[Json]:
    return _listed(visit, visit.member(id), visit.member(id).followers)


@router.get("/accounts/{id}/following")
async def following(visit: Visit, id: str) -> list[Json]:
    return _listed(visit, visit.member(id), visit.member(id).following)


def _listed(visit: Visit, owner: Member, follows: dict[Member, int]) -> list[Json]:
    if owner.hide_collections and owner is not visit.viewer:
        return []
    return [visit.show.account(member) for member in visit.page(follows, 40)]


@router.post("/accounts/{id}/unfollow")
async def unfollow(visit: Visit, id: str) -> Json:
    visit.network.unfollow(visit.signed_in(), visit.member(id))
    return visit.show.relationship(visit.member(id))


@router.post("/accounts/{id}/remove_from_followers")
async def remove_from_followers(visit: Visit, id: str) -> Json:
    visit.network.unfollow(visit.member(id), visit.signed_in())
    return visit.show.relationship(visit.member(id))


@router.get("/followed_tags")
async def followed_tags(visit: Visit) -> list[Json]:
    names = FOLLOWED_TAGS if visit.signed_in() is visit.network.user else ()
    return [visit.show.tag(name) | {"following": True} for name in names]
