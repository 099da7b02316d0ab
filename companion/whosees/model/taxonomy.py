"""PScore's dimensions and attributes, and the topics that the wizard asks about."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Dimension:
    id: str
    label: str
    harm: str


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    label: str
    """Completes "Would you share your ... with"."""
    guarded: bool = False
    """A new friend is denied it until the user confirms."""


@dataclass(frozen=True, slots=True)
class Attribute:
    id: str
    dimension: str
    topic: str
    label: str
    sensitivity: float
    reason: str
    """Why the default sensitivity is what it is."""
    exclusive: bool = False
    """Only one value can be true at a time."""
    values: dict[str, str] | None = None
    """A closed set of value ids, with their labels."""
    harm: str | None = None
    """Where it differs from the dimension's."""
    value_sensitivity: dict[str, float] | None = None


_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

DIMENSIONS = {id: Dimension(id, **row) for id, row in _DATA["dimensions"].items()}
TOPICS = {id: Topic(id, **row) for id, row in _DATA["topics"].items()}
ATTRIBUTES = {id: Attribute(id, **row) for id, row in _DATA["attributes"].items()}
