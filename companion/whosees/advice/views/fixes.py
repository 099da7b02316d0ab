"""The fix plan, and trying changes out."""

from typing import Literal

from whosees.advice.views.common import Excerpt, FactLabel
from whosees.advice.views.overview import ScoreSummary
from whosees.model.base import View

FixAction = Literal["narrow", "edit", "delete", "edit_profile", "unlike", "untag", "ask_removal"]


class FixChange(View):
    excerpt: Excerpt
    action: FixAction
    instruction: str
    search_words: str | None
    """What to search the site for, when there is no link."""
    message: str | None
    """A removal request to copy, for someone else's post."""


class FixStep(View):
    id: str
    kind: Literal["account", "fact"]
    title: str
    detail: str
    fact: FactLabel | None
    breaks_wish: bool
    gain: float
    """The fall in exposure: of an account step alone, and of a fact step after those listed before it."""
    exposure_after: float
    url: str | None
    """The settings page for an account step."""
    changes: list[FixChange]
    change_count: int
    """All of them are needed. `changes` lists the first fifty."""
    done: bool


class FixPlan(View):
    exposure: float
    sentence: str
    steps: list[FixStep]
    total: int
    """Steps that pass the filter, on every page."""
    done: int


class WhatIfResult(View):
    before: float
    after: ScoreSummary
    gain: float
    sentence: str
