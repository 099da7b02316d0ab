"""What the user tells WhoSees. With the observations, this is all that must be stored."""

from dataclasses import dataclass
from typing import Literal

from whosees.model.base import Record
from whosees.model.records import Id, Label

Stance = Literal["anyone", "friends", "some", "no_one"]


class Answer(Record):
    """One step in the wizard. Later answers win; undo removes the last."""

    topic: Id | None = None
    """None for `never`, which covers every topic, and for a circle's new name."""
    stance: Stance | None = None
    allow: tuple[Id, ...] = ()
    deny: tuple[Id, ...] = ()
    skip: tuple[Id, ...] = ()
    skip_topic: bool = False
    never: tuple[Id, ...] | None = None
    """The whole list of people who must never see anything. Empty means "nobody"."""
    circle: tuple[Id, ...] = ()
    circle_name: Label | None = None
    """A new name for the circle whose members are `circle`."""


class Verdict(Record):
    """The user's word on a finding: in one item, or everywhere when `item` is None."""

    attribute: Id
    value: Label
    item: Id | None = None
    verdict: Literal["wrong", "fine"] | None
    """None takes an earlier verdict back."""


@dataclass(frozen=True, slots=True)
class Wish:
    """Who may know one topic, as the wizard has it now."""

    public: bool
    """Strangers may know."""
    denied: frozenset[str]
    """The people who should not know."""
    denies_unseen: bool = False
    """Nor should the friends and followers who have not been seen yet."""
