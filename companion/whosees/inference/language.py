"""Tells English, which the text model reads, from everything else."""

import re
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from whosees.model.items import Item

_NOT_PROSE = re.compile(r"https?://\S+|[@#]\S+")
_WORD = re.compile(r"[^\W\d_]+")
# Words that are common in English and rare in other languages written in Latin letters.
_ENGLISH = re.compile(
    r"\b(?:the|and|you|your|that|this|with|have|just|for|not|are|but|from|they|what|it|got|been|i['’]m)\b"
)
_SAMPLE = 1_000
# Slang and names look foreign to the identifier, so another language has to win by this log-likelihood.
_MARGIN = 15


def is_readable(item: Item) -> bool:
    """The site's own language tag is ignored: it is usually the author's default."""
    prose = _NOT_PROSE.sub(" ", item.text[:_SAMPLE]).lower()
    words = _WORD.findall(prose)
    if 8 * len(_ENGLISH.findall(prose)) >= len(words):
        return True
    scores = dict(_identifier().rank(" ".join(words)))
    return bool(max(scores.values()) - scores["en"] < _MARGIN)


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)
