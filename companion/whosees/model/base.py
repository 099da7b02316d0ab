from typing import Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Data that comes from outside and is checked on the way in."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    def laid_over(self, older: Self | None) -> Self:
        """This sighting, with what it did not show taken from an older one."""
        if older is None:
            return self
        return self.model_copy(update={name: getattr(older, name) for name, value in self if value is None})


class View(BaseModel):
    """Data that the extension draws. Every field is always sent."""

    model_config = ConfigDict(
        frozen=True, json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )
