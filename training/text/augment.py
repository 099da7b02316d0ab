"""Varies the examples between epochs."""

import random
import re
from dataclasses import replace

from training.text.corpus import Example, edited

_FIRST_PERSON = re.compile(
    r"\b(?:i am|i was|i ?['’]?m|i ?['’]?ve|i|myself|my|mine|me|we|our|us)\b", re.IGNORECASE
)
_FORMS = ("iam", "iwas", "im", "ive", "i", "myself", "my", "mine", "me", "we", "our", "us")
_OTHER_PEOPLE = [
    dict(zip(_FORMS, forms.split(","), strict=True))
    for forms in (
        "she is,she was,she's,she's,she,herself,her,hers,her,they,their,them",
        "he is,he was,he's,he's,he,himself,his,his,him,they,their,them",
        "you are,you were,you're,you've,you,yourself,your,yours,you,you,your,you",
        "they are,they were,they're,they've,they,themselves,their,theirs,them,they,their,them",
    )
]
_YOU, _THEY = _OTHER_PEOPLE[2:]
_PUNCTUATION = re.compile(r"['’]|[.,!]+(?= |$)")
_CLITIC = re.compile(r" (?=['’](?:m|s|ve|re|ll|d)\b|n['’]t\b|[.,!?])")


def about_someone_else(example: Example, rng: random.Random) -> Example | None:
    """The same facts in another person: the hardest negative there is."""
    if not _carried_by_pronouns(example):
        return None
    return replace(_in_person(example, rng.choice(_OTHER_PEOPLE)), marks=())


def as_incidental(example: Example, rng: random.Random) -> Example | None:
    """Said to the user, a fact is the user's. Left as "I" or "they", it is someone else's."""
    if re.search(r"\b(?:you|your|u|ur)\b", example.text, re.IGNORECASE) or example.incidental:
        return None
    if not example.marks:
        told = example
    elif not _carried_by_pronouns(example):
        return None
    elif rng.random() < 0.55:
        told = _in_person(example, _YOU)
    else:
        told = replace(example if rng.random() < 0.7 else _in_person(example, _THEY), marks=())
    at, mention = rng.choice([(0, "@you "), (0, "@you "), (0, ""), (len(told.text), " @you")])
    return replace(edited(told, [(at, at, mention)]), incidental=True)


def _carried_by_pronouns(example: Example) -> bool:
    text = example.text
    carried = (_FIRST_PERSON.search(text, max(0, mark.start - 16), mark.end) for mark in example.marks)
    return bool(example.marks and not example.incidental and all(carried) and _FIRST_PERSON.search(text[:24]))


def _in_person(example: Example, person: dict[str, str]) -> Example:
    matches = _FIRST_PERSON.finditer(example.text)
    return edited(example, [(*m.span(), person[re.sub(r"\W", "", m[0].lower())]) for m in matches])


def restyled(example: Example, rng: random.Random) -> Example:
    pattern = _CLITIC if example.source == "wnut17" else _PUNCTUATION
    if rng.random() > (0.5 if example.source == "wnut17" else 0.15):
        return example
    return edited(example, [(*match.span(), "") for match in pattern.finditer(example.text)])


def joined(first: Example, second: Example) -> Example:
    """Real posts bury a fact among other sentences."""
    lead = first.text + (" " if first.text[-1:] in ".!?" else ". ")
    moved = (mark._replace(start=mark.start + len(lead), end=mark.end + len(lead)) for mark in second.marks)
    return replace(first, text=lead + second.text, marks=(*first.marks, *moved))
