"""The long reads that the user starts with a button."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt

from whosees.model.base import Record


class JobKind(StrEnum):
    CIRCLES = "circles"
    HISTORY = "history"


class JobProgress(Record):
    kind: JobKind
    bookmark: Annotated[str, Field(max_length=1_000_000)] | None
    """Where the site's reader will go on from. None when the job is finished."""
    done: NonNegativeInt
    total: NonNegativeInt | None
