"""Splits text into words and finds known phrases in it, in time linear in its length."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T")

WORD = re.compile(r"[^\W_]{1,40}(?:['’][^\W_]{1,12})?|[£€₹₦₱₩₺₪₫₴₽฿]")
_CHOICE = re.compile(r"\(([^()]*)\)")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "đ": "d", "æ": "ae", "'": "", "’": ""})


@lru_cache(maxsize=20_000)
def fold(word: str) -> str:
    """Drops case, accents, a possessive ending and apostrophes."""
    word = word.casefold().removesuffix("'s").removesuffix("’s").translate(_PLAIN_LETTERS)
    return "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))


@lru_cache(maxsize=20_000)
def singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is", "ics", "news")):
        return word
    if word.endswith("ies") and len(word) > 5:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes")) else word[:-1]


def folded(text: str) -> tuple[str, ...]:
    return tuple(map(fold, WORD.findall(text)))


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(singular, folded(text)))


def listed(phrases: str) -> Iterator[str]:
    """Reads a comma-separated list, in which `my (old |)job` stands for both of its forms."""
    for pattern in phrases.split(","):
        parts = _CHOICE.split(pattern)
        choices = (part.split("|") if i % 2 else (part,) for i, part in enumerate(parts))
        yield from filter(None, ("".join(words).strip() for words in product(*choices)))


class PhraseBook(Generic[T]):
    """Maps runs of words to what they mean."""

    def __init__(self) -> None:
        self.meanings: dict[tuple[str, ...], list[T]] = {}
        self._longest: dict[str, int] = {}

    def add(self, words: tuple[str, ...], meaning: T) -> None:
        known = self.meanings.setdefault(words, [])
        if meaning not in known:
            known.append(meaning)
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[T]]]:
        """The longest phrase at each place, left to right and without overlaps, as word offsets."""
        taken = 0
        for start, word in enumerate(words):
            if start < taken or word not in self._longest:
                continue
            for end in range(min(len(words), start + self._longest[word]), start, -1):
                if meanings := self.meanings.get(tuple(words[start:end])):
                    yield start, end, meanings
                    taken = end
                    break
