"""Every message after the handshake. The extension's types are generated from here."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints

from pydantic import BaseModel, Field

from whosees.daemon.calls import accounts, changes, choices, effect, imports, pages, scores, wizard
from whosees.daemon.calls.base import Call
from whosees.model.base import Record, View

RESULTS: dict[type[Call], type[BaseModel]] = {
    call: get_type_hints(call.run)["return"]
    for module in (changes, pages, wizard, scores, choices, accounts, imports, effect)
    for call in vars(module).values()
    if isinstance(call, type) and issubclass(call, Call) and "type" in call.model_fields
}

if TYPE_CHECKING:
    AnyCall = Call
else:
    AnyCall = Annotated[reduce(operator.or_, RESULTS), Field(discriminator="type")]


class Envelope(Record):
    id: int
    request: AnyCall


class Success(View):
    type: Literal["success"] = "success"
    id: int
    result: Any


class Changed(View):
    """Something that a view shows may have changed, so ask again."""

    type: Literal["changed"] = "changed"
