"""What the sites that the user links to suggest."""

import re
from collections.abc import Iterator
from functools import cache

from whosees.inference.clues.cues import Hint
from whosees.inference.likes.signs import signs
from whosees.inference.places import gazetteer
from whosees.model.items import Item

_HOST = re.compile(r"(?:https?://|\bwww\.)([a-z0-9.-]{4,253})", re.IGNORECASE | re.ASCII)
# Country endings that are sold as words or used by link shorteners.
_PLACELESS = frozenset(
    "ai am as be cc co fm gd gg gl im io is it la li ly me ms nu sh so st tk to tt tv us vc ws".split()  # noqa: SIM905
)
_COUNTRY_WEIGHT = 0.04


@cache
def _domains() -> dict[str, Hint]:
    return dict(signs("domains"))


def link_hints(item: Item) -> Iterator[tuple[Hint, tuple[int, int]]]:
    """A link that the text does not spell out has no words to point at."""
    hosts = {match[1]: (0, 0) for link in item.links if (match := _HOST.match(link))}
    hosts |= {match[1]: match.span(1) for match in _HOST.finditer(item.text)}
    for host, span in hosts.items():
        labels = host.lower().rstrip(".").split(".")
        parents = (".".join(labels[-count:]) for count in (4, 3, 2))
        if hint := next(filter(None, map(_domains().get, parents)), None):
            yield hint, span
        elif labels[-1] not in _PLACELESS:
            code = "GB" if labels[-1] == "uk" else labels[-1].upper()
            if country := gazetteer().country_names.get(code):
                yield Hint("home_location", country, _COUNTRY_WEIGHT), span
