"""Finds where other people's posts name the user."""

import re
from functools import lru_cache

THE_USER = "@you"
"""Stands for the user, whatever they were called."""


@lru_cache(maxsize=16)
def mentions_of(names: tuple[str, ...]) -> re.Pattern[str]:
    """A handle with or without its server, a full name, or a first name with its capital."""
    forms = {THE_USER}
    for name in filter(None, map(str.strip, names)):
        handle = name.lstrip("@").partition("@")[0]
        forms.add(rf"(?i:@{re.escape(handle)}(?:@[\w.-]*\w)?)")
        forms.add(rf"(?i:{re.escape(name)})" if " " in name else re.escape(name))
        if " " in name and len(first := name.split()[0]) > 2:
            forms.add(rf"{re.escape(first)}(?! [A-Z][a-z])")
    return re.compile(rf"(?<![\w@])(?:{'|'.join(sorted(forms, key=len, reverse=True))})(?!\w)")
