"""The user's say in the score: how sensitive each fact is, and the shape of the paper's formula."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from whosees.model.base import Record
from whosees.model.records import Label
from whosees.model.taxonomy import ATTRIBUTES, DIMENSIONS

Share = Annotated[float, Field(ge=0, le=1)]


class ScorePreferences(Record):
    """A sensitivity flows down from where it is set, until one is set further down."""

    dimensions: dict[str, Share] = Field(default_factory=dict)
    attributes: dict[str, Share] = Field(default_factory=dict)
    values: dict[str, dict[Label, Share]] = Field(default_factory=dict)
    """By attribute, then by value."""
    formula: Literal["product", "logistic"] = "product"
    """For the paper's privacy score in the tree."""
    midpoint: Share = 0.3
    steepness: Annotated[float, Field(ge=1, le=50)] = 10

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        unknown = (
            self.dimensions.keys() - DIMENSIONS | (self.attributes.keys() | self.values) - ATTRIBUTES.keys()
        )
        if unknown:
            raise ValueError(f"There is no sensitivity to set for {min(unknown)!r}.")
        return self

    def sensitivity(self, attribute: str, value: str | None = None) -> float:
        if value is not None and value in self.values.get(attribute, ()):
            return self.values[attribute][value]
        default = ATTRIBUTES[attribute]
        chosen = self.attributes.get(attribute, self.dimensions.get(default.dimension))
        if chosen is not None:
            return chosen
        if value is not None and default.value_sensitivity:
            return default.value_sensitivity.get(value, default.sensitivity)
        return default.sensitivity

    def settings_for(self, attribute: str) -> tuple[object, ...]:
        """All that bears on one attribute, to tell whether a change touches it."""
        inherited = self.dimensions.get(ATTRIBUTES[attribute].dimension)
        own = (self.attributes.get(attribute), self.values.get(attribute))
        return (inherited, *own, self.formula, self.midpoint, self.steepness)

    def privacy_score(self, sensitivity: float, visibility: float, confidence: float) -> float:
        product = sensitivity * visibility * confidence
        if self.formula == "product":
            return product
        # A logistic curve is a stretched tanh(x / 2). This stretch keeps 0 at 0 and 1 at 1.
        low, here, high = (math.tanh(self.steepness * (x - self.midpoint) / 2) for x in (0, product, 1))
        return (here - low) / (high - low)
