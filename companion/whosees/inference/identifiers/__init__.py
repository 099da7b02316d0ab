"""Phone numbers, e-mail and street addresses, cards and ids, in any language."""

import re
from collections.abc import Iterator

from whosees.inference.identifiers.accounts import find_accounts
from whosees.inference.identifiers.addresses import find_addresses
from whosees.inference.identifiers.emails import find_emails
from whosees.inference.identifiers.hit import Hit, words_before
from whosees.inference.identifiers.phones import find_phones
from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_DIGIT = re.compile(r"\d")
_OWNER = re.compile(
    r"\b(?:(?P<author>my|me|mine|our|us|i|we)(?! (?:sister|brother|friend|mum|mom|dad|boss|landlord|plumber))"
    r"|(?P<reader>your?|ur|yours)"
    r"|(?P<other>his|her|him|their|them|they|he|she|sister|brother|friend|mum|mom|dad|boss|landlord|plumber"
    r"|hotline|helpline|lifeline|samaritans|customer (?:service|support|care)|scam\w*|spam\w*|senator"
    r"|council|police|museum|restaurant|tickets|(?:calls?|texts?|e-?mails?|messages?) from))\b"
)


class Identifiers:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if item.kind == "like" or item.field in ("phone", "email", "address"):
                continue
            for hit in find_identifiers(item.text):
                owner = _owner(item.text, hit)
                if owner == "reader" if item.kind == "incidental" else owner != "other":
                    yield Finding(hit.attribute, hit.value, hit.confidence, item.id, hit.start, hit.end)


def find_identifiers(text: str) -> Iterator[Hit]:
    """Every identifier in the text, whoever it belongs to."""
    text = _LINK.sub(lambda link: " " * len(link[0]), text)
    finders = (
        (find_emails, find_accounts, find_phones, find_addresses) if _DIGIT.search(text) else (find_emails,)
    )
    for find in finders:
        hits = list(find(text))
        yield from hits
        text = _without(text, hits)


def _without(text: str, hits: list[Hit]) -> str:
    """Blanks what is explained, so that part of a card is not read again as a phone number."""
    if not hits:
        return text
    letters = list(text)
    for hit in hits:
        letters[hit.start : hit.end] = "\0" * (hit.end - hit.start)
    return "".join(letters)


def _owner(text: str, hit: Hit) -> str | None:
    """Whoever was named last before the identifier."""
    named = [match.lastgroup for match in _OWNER.finditer(words_before(text, hit.start))]
    return named[-1] if named else None
