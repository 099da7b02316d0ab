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


@lru_cache(maxsize=10_000)
def fold(word: str) -> str:
    """Drops case, accents and apostrophes."""
    letters = unicodedata.normalize("NFD", word.casefold().translate(_PLAIN_LETTERS))
    return letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))


def folded(text: str) -> tuple[str, ...]:
    return tuple(map(fold, WORD.findall(text)))


def key_of(phrase: str) -> str:
    """The form under which a phrase book files a phrase."""
    return " ".join(folded(phrase))


def singular(word: str) -> str:
    """Also takes the ending off a folded possessive."""
    if len(word) < 4 or word[-1] != "s" or word.endswith(("ss", "us")):
        return word
    if word.endswith("ies") and len(word) > 5:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes")) else word[:-1]


def listed(phrases: str) -> Iterator[str]:
    """Reads a comma-separated list, in which `my (old |)job` stands for both of its forms."""
    for pattern in phrases.split(","):
        parts = _CHOICE.split(pattern)
        choices = (part.split("|") if i % 2 else (part,) for i, part in enumerate(parts))
        yield from filter(None, ("".join(words).strip() for words in product(*choices)))


class PhraseBook(Generic[T]):
    """Maps phrases to what they mean. A phrase also matches its plural and its possessive."""

    def __init__(self) -> None:
        self.meanings: dict[str, tuple[T, ...]] = {}
        self._openings: set[str] = set()

    def add(self, phrase: str, meaning: T) -> None:
        key = ""
        for word in folded(phrase):
            self._openings.add(key)
            key += word + " "
        if meaning not in (known := self.meanings.get(key[:-1], ())):
            self.meanings[key[:-1]] = (*known, meaning)

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Each phrase among folded words that lies inside no longer one: its word offsets and its key."""
        reached = 0
        for start in range(len(words)):
            opening, end, longest = "", start, None
            while end < len(words) and opening in self._openings:
                word = words[end]
                end += 1
                for key in (opening + word, opening + singular(word)):
                    if key in self.meanings:
                        longest = (start, end, key)
                        break
                opening += word + " "
            if longest and longest[1] > reached:
                yield longest
                reached = longest[1]
