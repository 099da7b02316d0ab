"""Cards, bank accounts and national ids. Check digits are python-stdnum's work."""

import re
from collections.abc import Iterator
from importlib import import_module

from stdnum import iban, luhn

from whosees.inference.identifiers.hit import Hit, words_before

_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b", re.IGNORECASE)
_CARD = re.compile(r"(?<![\w.+-])(?<!\d )[2-6]\d{3}(?:\d{9,15}|([ -])\d{4,6}(?:\1\d{3,5}){1,3})(?!\w|[.-]\d)")
_CARD_CUE = re.compile(r"card|visa|amex|\bcc\b|tarjeta|karte|carte|cartão|\bpay")
_NUMBER = re.compile(r"(?<![A-Za-z\d.-])[A-Za-z]{0,6}\d(?:[ ./-]?\d|-?[A-Za-z]){5,19}(?![A-Za-z\d])")
_UK_INSURANCE = re.compile(r"\b[A-CEGHJ-PQR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b")

# Check digits pass by luck one time in ten, so a scheme needs its name nearby, or its own punctuation.
_SCHEMES = {
    "br.cpf": (r"cpf", r"\d{3}\.\d{3}\.\d{3}-\d\d"),
    "ca.sin": (r"sin|social insurance", None),
    "cl.rut": (r"ru[tn]", r"\d\d?\.\d{3}\.\d{3}-[\dkK]"),
    "cn.ric": (r"身份证\w*", r"\d{17}[\dX]"),
    "de.idnr": (r"steuer\w*|idnr", None),
    "es.dni": (r"dni|nif", r"\d{8}-?[A-Z]"),
    "es.nie": (r"nie", r"[XYZ]\d{7}[A-Z]"),
    "fi.hetu": (r"hetu|henkilötunnus", r"\d{6}[A-]\d{3}[A-Y]"),
    "fr.nir": (r"sécu\w*|nir", None),
    "gb.nhs": (r"nhs", None),
    "in_.aadhaar": (r"aadh?aa?r", None),
    "in_.pan": (r"pan", r"[A-Z]{5}\d{4}[A-Z]"),
    "it.codicefiscale": (r"codice fiscale", r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]"),
    "mx.curp": (r"curp", r"[A-Z]{4}\d{6}[HM][A-Z]{5}\w\d"),
    "nl.bsn": (r"bsn", None),
    "pl.pesel": (r"pesel", None),
    "se.personnummer": (r"personnummer", None),
    "tr.tckimlik": (r"kimlik", None),
    "us.ssn": (r"social", r"\d{3}-\d\d-\d{4}"),
    "za.idnr": (r"id", None),
}
_NAMED = re.compile(
    r"\b(?:ssn|social security|passport|driver['’]?s? licen[cs]e|driving licen[cs]e|national (?:id|insurance)"
    r"|medicare|tax (?:id|file)|tfn|nric|aadh?aa?r|iban|sort code|routing|bank account|(?:credit|debit) card"
    r"|(?:account|acct?|card|nhs|\bid|\bni) (?:number|no|#))(?: (?:number|no|is|it's))*[\s.:#=-]*$"
)


def find_accounts(text: str) -> Iterator[Hit]:
    spans = sorted([*_ibans(text), *_cards(text), *_ids(text)], key=lambda span: (span[0], -span[1]))
    reached = 0
    for start, end in spans:
        if start >= reached:
            reached = end
            yield Hit("account_number", text[start:end], 0.97, start, end)


def _ibans(text: str) -> Iterator[tuple[int, int]]:
    for match in _IBAN.finditer(text):
        # The pattern may have run on into the short words that follow.
        groups = match[0].split(" ")
        candidates = (" ".join(groups[:count]) for count in range(len(groups), 0, -1))
        if number := next((c for c in candidates if iban.is_valid(c, check_country=False)), None):
            yield match.start(), match.start() + len(number)


def _cards(text: str) -> Iterator[tuple[int, int]]:
    for match in _CARD.finditer(text):
        digits = re.sub(r"\D", "", match[0])
        usual = len(digits) in (15, 16) and (match[1] or digits[0] in "345")
        if (usual or _CARD_CUE.search(words_before(text, match.start()))) and luhn.is_valid(digits):
            yield match.span()


def _ids(text: str) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in _UK_INSURANCE.finditer(text))
    for match in _NUMBER.finditer(text):
        before = words_before(text, match.start(), 40)
        if _NAMED.search(before) or any(_fits(scheme, match[0], before) for scheme in _SCHEMES):
            yield match.span()


def _fits(scheme: str, number: str, before: str) -> bool:
    name, shape = _SCHEMES[scheme]
    likely = (shape and re.fullmatch(shape, number)) or re.search(rf"(?<![a-z])(?:{name})\b", before)
    return bool(likely and import_module(f"stdnum.{scheme}").is_valid(number))
