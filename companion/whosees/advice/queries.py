"""What the user can ask of an audit."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import AwareDatetime, Field, NonNegativeInt

from whosees.model.base import Record
from whosees.model.records import Audience, Id, Label

_Row = TypeVar("_Row")


class Paging(Record):
    offset: NonNegativeInt = 0
    limit: Annotated[int, Field(ge=1, le=500)] = 20

    def of(self, rows: Sequence[_Row]) -> Sequence[_Row]:
        return rows[self.offset : self.offset + self.limit]


FIRST_PAGE = Paging()


class Viewer(Record):
    kind: Literal["stranger", "people", "operator"]
    people: tuple[Id, ...] = ()
    """One friend, or a circle whose members pool what they see."""
    name: Label | None = None
    """What to call them, such as a circle's name or "An employer"."""


class FixFilter(Record):
    """A step is kept when one of its posts passes. It still lists the others, since all need the change."""

    search: Label = ""
    since: AwareDatetime | None = None
    until: AwareDatetime | None = None
    include_done: bool = False


EVERY_FIX = FixFilter()


class WhatIf(Record):
    steps: tuple[Id, ...] = ()
    """Steps of the fix plan, taken in full."""
    remove: tuple[Id, ...] = ()
    """Items deleted."""
    audiences: dict[Id, Audience] = Field(default_factory=dict)
    """Items given another audience."""
