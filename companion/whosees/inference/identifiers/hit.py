from typing import NamedTuple

CONTEXT = 60


class Hit(NamedTuple):
    attribute: str
    value: str
    confidence: float
    start: int
    end: int


def words_before(text: str, start: int, reach: int = CONTEXT) -> str:
    return text[max(0, start - reach) : start].lower()
