"""WhoSees: what your posts give away, and to whom."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whosees.inference.auditor import Auditor
    from whosees.wizard.wizard import Wizard

__all__ = ["Auditor", "Wizard"]

_HOMES = {"Auditor": "whosees.inference.auditor", "Wizard": "whosees.wizard.wizard"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts without loading any model.
    if name not in _HOMES:
        raise AttributeError(f"module 'whosees' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
