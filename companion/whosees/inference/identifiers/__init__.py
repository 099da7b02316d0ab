"""Phone numbers, e-mail and street addresses, cards and ids, in any language."""

import re
from collections.abc import Iterator

from whosees.inference.identifiers.accounts import find_accounts
from whosees.inference.identifiers.addresses import find_addresses, has_home_cue
from whosees.inference.identifiers.emails import find_emails
from whosees.inference.identifiers.hit import CONTEXT, Hit
from whosees.inference.identifiers.phones import find_phones
from whosees.inference.mechanism import Presence
from whosees.inference.names import mentions_of
from whosees.model.findings import Finding
from whosees.model.items import Item

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_DIGIT = re.compile(r"\d")
_OWNER = re.compile(
    r"\b(?:(?P<author>my|me|mine|our|us|i|we)(?! (?:sister|brother|friend|mum|mom|dad|boss|landlord|plumber))"
    r"|(?P<reader>your?|ur|yours)"
    r"|(?P<other>(?:call|text|ring|e-?mail|reach|contact|message|pay) (?:him|her|them)"
    r"|(?:his|her|their) (?:\w+ )?(?:number|phone|cell|mobile|e-?mail|address|house|card|account|iban|ssn)"
    r"|(?:they|he|she)(?:['’]s|['’]re| is| are| lives?)"
    r"|sister|brother|friend|mum|mom|dad|boss|landlord|plumber"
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
                if _is_the_users(hit, item, presence):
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


def _is_the_users(hit: Hit, item: Item, presence: Presence) -> bool:
    """An identifier belongs to whoever was named last before it."""
    before = item.text[max(0, hit.start - CONTEXT) : hit.start]
    if item.kind == "incidental":
        # A mention that opens a reply only says whom it answers.
        return _owner(mentions_of(presence.names).sub("you", re.sub(r"^(?:@\S+ )+", "", before))) == "reader"
    owner = _owner(before)
    if hit.attribute == "street_address" and owner != "other":
        # Most addresses in posts are of shops and events. In English, the text model judges those.
        return item.id in presence.unreadable or item.kind == "field" or has_home_cue(before)
    return owner != "other"


def _owner(before: str) -> str | None:
    named = [match.lastgroup for match in _OWNER.finditer(before.lower())]
    return named[-1] if named else None
