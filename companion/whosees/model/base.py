from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Data that comes from outside and is checked on the way in."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class View(BaseModel):
    """Data that the extension draws. Every field is always sent."""

    model_config = ConfigDict(
        frozen=True, json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )
