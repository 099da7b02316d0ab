"""Cuts a post into sentences, and says whether words in one can be about their author."""

import re
from collections.abc import Iterator
from functools import cached_property

from whosees.inference.phrases import WORD, folded, singular

_SENTENCE_END = re.compile(r"(?<!\bSt)(?<!\bMt)(?<![A-Z])\.\s|[!?;]\s|\n")
_NOT_OWN_WORDS = re.compile(
    r"""https?://\S+ | @[\w.@-]+ | ^(?:>|RT\ @).* | ["“][^"“”\n]{25,400}["”]""", re.VERBOSE | re.MULTILINE
)
_SELF = frozenset(folded("I I'm I've I'd me my mine myself we we've our us here"))
_OTHERS = frozenset(folded("he he's she she's they they're they've him his her their someone"))
_PEOPLE = frozenset(
    folded(
        "mom mum mother dad father sister brother friend cousin aunt uncle son daughter wife husband "
        "boyfriend girlfriend partner neighbor neighbour roommate coworker colleague boss grandma grandpa "
        "niece nephew buddy ex parents friends"
    )
)
_POSSESSIVES = frozenset({"my", "our", "a"})
_DENIALS = frozenset(folded("not no never isn't wasn't aren't don't didn't ain't without nor"))
_SUPPOSITIONS = frozenset(
    folded("if wish imagine suppose pretend someday unless wanna hope hoping dreaming considered considering")
)
_NEW_CLAUSE = frozenset({"but", "so", "because", "while", "when", "since"})
_REACH = 8


class Sentence:
    def __init__(self, text: str, start: int, end: int) -> None:
        self._text, self._start, self._end = text, start, end
        self.words = folded(text[start:end])

    @cached_property
    def _matches(self) -> list[re.Match[str]]:
        return list(WORD.finditer(self._text, self._start, self._end))

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(self.words)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Word offsets as code points of the post."""
        return self._matches[start].start(), self._matches[end - 1].end()

    def has_capital(self, start: int, end: int) -> bool:
        """A first word has one anyway, so it tells nothing."""
        return end > 1 and self._matches[end - 1][0][0].isupper()

    def is_plural(self, end: int) -> bool:
        return singular(self.words[end - 1]) != self.words[end - 1] and "'" not in self._matches[end - 1][0]

    def before(self, start: int, count: int) -> str:
        return " ".join(self.words[max(0, start - count) : start])

    def after(self, end: int, count: int) -> str:
        return " ".join(self.words[end : end + count])

    def holds(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self._vocabulary)

    def ownership(self, start: int, end: int) -> float:
        """From 1, where the words are said of the author, to 0 where they are denied or only supposed."""
        lead = self.words[max(0, start - _REACH) : start]
        names_self = not _SELF.isdisjoint(self.words[start:end])
        if not _SUPPOSITIONS.isdisjoint(lead[-4:]) or (not names_self and not _DENIALS.isdisjoint(lead[-2:])):
            return 0
        if names_self:
            return 1
        for at in reversed(range(len(lead))):
            word = lead[at]
            if word in _NEW_CLAUSE:
                break
            if word in _SELF:
                return 1
            owned = not _POSSESSIVES.isdisjoint(lead[max(0, at - 2) : at])
            if word in _OTHERS or (owned and word.removesuffix("s") in _PEOPLE):
                return 0.3
        if "?" in self._text[max(self._start, self._end - 2) : self._end]:
            return 0.5
        # People drop the subject when it is themselves.
        return 1 if self.holds(_SELF) else 0.85


def own_sentences(text: str) -> Iterator[Sentence]:
    """Leaves out links, handles and quotations."""
    text = _NOT_OWN_WORDS.sub(lambda match: " " * len(match[0]), text)
    start = 0
    for boundary in _SENTENCE_END.finditer(text):
        yield Sentence(text, start, boundary.end())
        start = boundary.end()
    yield Sentence(text, start, len(text))
