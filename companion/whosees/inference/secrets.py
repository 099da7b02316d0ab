"""Flags every mention of the words that the user has listed as secret."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding

_WORD = re.compile(r"[^\W_]+")


class Secrets:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        patterns = [(secret, pattern) for secret in presence.secrets if (pattern := _pattern(secret))]
        for item in presence.items if patterns else ():
            folded = _fold(item.text)
            for secret, pattern in patterns:
                for match in pattern.finditer(folded):
                    if _stands_alone(item.text, *match.span()):
                        yield Finding("secret", secret, 1.0, item.id, *match.span())


def _pattern(secret: str) -> re.Pattern[str] | None:
    """Matches "St. Mary's" as "st marys" and "#StMarys" too."""
    words = _WORD.findall(_fold(unicodedata.normalize("NFC", secret)))
    accent = "[\u0300-\u036f]{0,2}"
    spelt = ("".join(re.escape(letter) + accent for letter in word) for word in words)
    source = r"[\W_]{0,3}".join(spelt) or re.escape(secret.strip())
    return re.compile(source) if source else None


def _fold(text: str) -> str:
    """Drops case and accents one code point at a time, so that offsets hold."""
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


@lru_cache(maxsize=4096)
def _fold_letter(letter: str) -> str:
    base = unicodedata.normalize("NFKD", letter)[0].lower()[0]
    return letter if _unspaced(letter) else base


def _stands_alone(text: str, start: int, end: int) -> bool:
    return _is_break(text, start) and _is_break(text, end)


def _is_break(text: str, at: int) -> bool:
    if at in (0, len(text)):
        return True
    before, after = text[at - 1], text[at]
    if not (before.isalnum() and after.isalnum()) or _unspaced(before) or _unspaced(after):
        return True
    return (before.islower() and after.isupper()) or before.isdigit() != after.isdigit()


def _unspaced(letter: str) -> bool:
    """Scripts such as Chinese and Thai put no spaces between words."""
    return unicodedata.east_asian_width(letter) == "W" or "\u0e00" <= letter <= "\u109f"
