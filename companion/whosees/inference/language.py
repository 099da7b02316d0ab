"""Tells English, which the text model reads, from everything else."""

import re

import pycld2

from whosees.model.items import CHECK_IN, Item

_NOT_PROSE = re.compile(rf"https?://\S+|[@#]\S+|{CHECK_IN}.*")
_WORD = re.compile(r"[^\W\d_]+")
# Few other languages use these. Slang misleads the detector, so it is asked only when they are scarce.
_ENGLISH = frozenset(
    "the and you your that this with have just for not are but from they what it got been my our she his "  # noqa: SIM905
    "there out off about when who why how day days today new good get going".split()
)
_SAMPLE = 1_000


def is_readable(item: Item) -> bool:
    """The site's own language tag is ignored: it is usually the author's default."""
    words = _WORD.findall(_NOT_PROSE.sub(" ", item.text[:_SAMPLE]).lower())
    if 8 * sum(word in _ENGLISH for word in words) >= len(words):
        return True
    prose = " ".join(words)
    # A guess from one or two words in Latin letters is no better than chance.
    languages = pycld2.detect(prose, isPlainText=True, bestEffort=len(words) > 2 or not prose.isascii())[2]
    return languages[0][1] in ("en", "sco") or (languages[0][1] == "un" and prose.isascii())
