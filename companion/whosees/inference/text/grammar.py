"""Finds, with spaCy, where a tagged phrase ends and the name or noun that it is about."""

import re
from collections.abc import Collection
from itertools import groupby
from threading import Lock

import spacy
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Span, Token

from whosees.inference.text.windows import hashtag_words
from whosees.model.paths import ENGLISH_PIPELINE

_CONTEXT = 24
_LONGEST_PHRASE = 120
_HASHTAG = re.compile(r"[#@](\w+)")
_BROKEN = re.compile("[\ud800-\udfff]")
_WORD = re.compile(r"[^\W_]+")
_NEXT_WORD = re.compile(r" (\w[\w'’-]{0,30})")
_LOOSE_END = re.compile(
    r"(?:(?:[ ,]+(?:a|an|the|and|but|for|in|to|of|at|with|my|i))+|[\s,.;:|(-]+)$", re.IGNORECASE
)
_LOOSE_START = re.compile(r"[\s,.;:!?|)-]*")
_NAMING = {"PROPN", "NOUN", "ADJ", "NUM", "X"}
_TIMES = {"DATE", "TIME"}


class Grammar:
    def __init__(self) -> None:
        self._nlp = spacy.load(ENGLISH_PIPELINE, exclude=["parser", "senter", "lemmatizer", "strings"])
        self._nlp("Load the rest now, rather than in the middle of a draft.")
        self._lock = Lock()

    def name_in(self, text: str, start: int, end: int, kinds: Collection[str]) -> str | None:
        """An entity of one of these kinds, else the proper nouns, else the nouns."""
        words = plain_words(text[start:end])
        before = _BROKEN.sub(" ", text[max(0, start - _CONTEXT) : start])
        # Outside a zone, spaCy keeps every word that it has seen. A zone cannot be shared between threads.
        with self._lock, self._nlp.memory_zone():
            doc = self._nlp(before + words)
            phrase = doc.char_span(len(before), len(doc.text), alignment_mode="expand")
            return _name(phrase, kinds) if phrase else None


def has_content(words: str) -> bool:
    return any(len(word) > 1 and word not in STOP_WORDS for word in _WORD.findall(words.lower()))


def whole_phrase(text: str, start: int, end: int) -> tuple[int, int]:
    """Carries "I am a" on to its next real word, and takes the "for" off "in Rome for"."""
    reach = end
    while not has_content(text[start:reach]) and reach < end + 30 and (word := _NEXT_WORD.match(text, reach)):
        reach = word.end()
    if not has_content(text[start:reach]):
        return start, end
    opening = _LOOSE_START.match(text, start)
    closing = _LOOSE_END.search(text, max(start, reach - 30), reach)
    return opening.end() if opening else start, closing.start() if closing else reach


def plain_words(words: str) -> str:
    words = _HASHTAG.sub(lambda tag: hashtag_words(tag[1]) or tag[1], words[:_LONGEST_PHRASE])
    return " ".join(_BROKEN.sub(" ", words).split())


def _name(phrase: Span, kinds: Collection[str]) -> str | None:
    def rank(token: Token) -> int:
        if token.ent_type_ in kinds:
            return 3
        if token.ent_type_ in _TIMES:
            return 0
        if token.pos_ == "PROPN" or (token.is_title and token.i > phrase.start and not token.is_stop):
            return 2
        return int(token.pos_ in _NAMING or token.text in ("-", "&", "'s", "’s"))

    runs = [list(run) for named, run in groupby(phrase, lambda token: rank(token) > 0) if named]
    best = max(runs, key=lambda run: max(map(rank, run)), default=[])
    # A place needs a name of its own: "my shed" and "a new job" name none.
    if "LOC" in kinds and max(map(rank, best), default=0) < 2:
        return None
    if not any(token.pos_ in ("NOUN", "PROPN") or rank(token) > 1 for token in best):
        return None
    # A name is the same without the words around it: "my old Subaru", "a Canadian citizen".
    if kinds and (named := [i for i, token in enumerate(best) if rank(token) > 1 or not token.is_lower]):
        possessive = any(token.tag_ == "POS" for token in best[named[-1] + 1 : named[-1] + 2])
        best = best[named[0] : named[-1] + 1 + possessive]
    name = "".join(token.text_with_ws for token in best).strip(" -&")
    return name if has_content(name) else None
