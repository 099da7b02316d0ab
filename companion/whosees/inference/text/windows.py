"""Cuts a post into the runs of tokens that the model reads. Training uses the same code."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tokenizers import Encoding, Tokenizer

from whosees.inference.names import THE_USER
from whosees.inference.text.rewriting import Rewritten

# Attention is quadratic in a window's length, so a fixed limit keeps the whole linear.
WINDOW = 72

_NOISE = re.compile(
    r"(?P<link>(?:https?://|www\.)\S+)"
    r"|(?P<mention>(?<!\w)@\w(?:[\w.@-]*\w)?)"
    r"|(?P<hashtag>(?<![\w&])#[A-Za-z]\w{0,60})"
    r"|(?P<entity>&(?:amp|lt|gt|quot|#39);)"
    r"|(?P<flag>[\U0001f1e6-\U0001f1ff]{2})"
    r"|(?P<emoji>[\u2600-\u27bf\U0001f300-\U0001faff])(?:(?P=emoji)|[\ufe0f\U0001f3fb-\U0001f3ff])*"
    r"|(?P<quote>[‘’“”\x91-\x94])"
    r"|(?P<styled>[\uff01-\uff5e\U0001d400-\U0001d7ff])"
    r"|(?P<broken>[\ud800-\udfff])"
    r"|(?P<repeat>[^\d\s])(?P=repeat){3,}"
    r"|(?P<line>(?<=\w)\n)"
)
_HASHTAG_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
# The tokenizer takes hundreds of bytes a token, so a long text goes in blocks, cut at a sentence if possible.
_BLOCK = re.compile(r".{1,4000}\Z|.{2000,4000}[.!?]\s|.{2000,4000}\s|.{4000}", re.DOTALL)
_SENTENCE_ENDS = frozenset(".!?")


class Window(NamedTuple):
    ids: list[int]
    """With the start and end markers."""
    offsets: list[tuple[int, int]]
    """In `plain.text`, for each token between the markers."""
    plain: Rewritten

    def span(self, first: int, last: int) -> tuple[int, int]:
        return self.plain.source(self.offsets[first][0], self.offsets[last][1])


def windows(text: str, tokenizer: Tokenizer) -> Iterator[Window]:
    plain = Rewritten(text, ((*match.span(), _spell_out(match)) for match in _NOISE.finditer(text)))
    for block in _BLOCK.finditer(plain.text):
        yield from _cut(tokenizer.encode(block[0]), block.start(), plain)


def _cut(encoding: Encoding, shift: int, plain: Rewritten) -> Iterator[Window]:
    opening, *ids, closing = encoding.ids
    offsets = [(start + shift, end + shift) for start, end in encoding.offsets[1:-1]]
    start = 0
    while start < len(ids):
        end = start + WINDOW
        if end < len(ids):
            stops = (
                i + 1 for i in range(end - 1, start + 12, -1) if plain.text[offsets[i][0]] in _SENTENCE_ENDS
            )
            end = next(stops, 0)
        # A sentence that has to be cut is read again from a little earlier, so that no phrase is split.
        end, resume = (end, end) if end else (start + WINDOW, start + WINDOW - 12)
        yield Window([opening, *ids[start:end], closing], offsets[start:end], plain)
        start = resume


def hashtag_words(hashtag: str) -> str:
    return " ".join(_HASHTAG_WORD.findall(hashtag))


def _spell_out(match: re.Match[str]) -> str:
    """The vocabulary has no emoji or styled letters, and links and handles only waste tokens."""
    found = match[0]
    match match.lastgroup:
        case "link":
            return "http"
        case "mention":
            return found if found == THE_USER else "@user"
        case "hashtag":
            return "#" + hashtag_words(found)
        case "entity":
            return html.unescape(found)
        case "flag":
            return f" flag {''.join(unicodedata.name(letter)[-1] for letter in found)} "
        case "emoji":
            return f" ~{' '.join(unicodedata.name(found[0], '').split()[:2])} "
        case "quote":
            return "'" if found in "‘’\x91\x92" else '"'
        case "styled":
            return unicodedata.normalize("NFKC", found)
        case "repeat":
            return found[:2]
        case "line":
            return ". "
    return " "
