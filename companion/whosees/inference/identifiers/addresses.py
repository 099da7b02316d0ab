"""Street addresses: a house number with a street name, in the order that each language uses."""

import re
from collections.abc import Iterator

from whosees.inference.identifiers.hit import Hit, words_before

_HOUSE = r"(?<![\w$£€.,:/#-])\d{1,5}[a-z]?(?:[/-]\d{1,4})?"
_FUNCTION_WORD = (
    r"(?:the|a|an|my|our|of|on|in|at|to|and|or|for|from|down|up|off|is|was|by|with|this|that|more|am|pm|st"
    r"|miles?|km|k|mins?|minutes?|hours?|hrs?|days?|weeks?|years?|blocks?|lanes?|people|times?|wheel|[gt]b)\b"
)
_WORD = r"[^\W\d_][\w'’.-]{0,24}"
_NAME = rf"(?:(?:st\.? )?(?!{_FUNCTION_WORD})(?:{_WORD}|\d{{1,3}}(?:st|nd|rd|th)) ){{1,3}}"
_STREET = r"street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln|crescent|terrace|parkway|pkwy|mews|marg"
# These are everyday words too, so they need capitals or a cue.
_MAYBE_STREET = r"drive|dr|close|court|ct|way|place|pl|square|gardens|grove|row|circle|parade|hill|walk|trail"
_UNIT = r"(?:flat|apt\.?|apartment|unit|suite|#) ?\d{1,4}[a-z]?\b"
_LEADING = (
    r"calle|avenida|av\.|carrera|paseo|rua|travessa|via|viale|piazza|corso|ul\.|ulica|jalan|jl\.|ул\.|улица"
)
_FRENCH = r"rue|avenue|boulevard|chemin|impasse|allée|quai"
_ENDING = r"stra(?:ß|ss)e|str\.|weg|gasse|allee|platz|straat|laan|gracht|gatan|vägen|vej|gade|veien|katu"
_ADDRESS = re.compile(
    rf"(?:\b{_UNIT},? )?{_HOUSE},? {_NAME}(?:{_STREET}|(?P<everyday>{_MAYBE_STREET}))\b(?:\.?,? {_UNIT})?"
    rf"|{_HOUSE}(?: bis)?,? (?:{_FRENCH}) (?:d[eu]s? |la )*{_WORD}(?<!\.)"
    rf"|\b(?P<leading>{_LEADING}) (?:{_WORD},? ){{1,4}}(?:n[oº°]\.? ?|д\. ?)?\d{{1,4}}[a-z]?\b"
    rf"|\b(?:{_WORD} (?=stra))?[^\W\d_]{{0,25}}(?:{_ENDING}) \d{{1,4}}[a-z]?\b"
    r"|\d{1,2}丁目\d{1,3}[番-]\d{1,3}号?",
    re.IGNORECASE,
)
# British, Canadian and American ones. A full one comes near to naming the house.
_TOWN_AND_POSTCODE = re.compile(
    r"\.?,? (?:[^\W\d_][\w'’.-]{0,24},? ){0,3}"
    r"(?:[a-z]{1,2}\d[a-z\d]? ?\d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
    r"|(?-i:[A-Z]{2}) \d{5}(?:-\d{4})?)\b",
    re.IGNORECASE,
)
_CUE = re.compile(
    r"\b(?:(?:i|we) (?:live|lived|moved)|(?:my|our|new) (?:new )?(?:address|house|home|place|flat|apartment)"
    r"|to mine|housewarming|(?:send|ship|mail|post) (?:it|them|me)"
    r"|wohne|habite|vivo|moro|abito|woon|mieszkam|живу|dirección|adresse)\b",
    re.IGNORECASE,
)
_LONGEST_PART = 60
_LANDMARK = re.compile(r"1[01] downing|1600 pennsylvania|221b baker|21 jump|123 sesame|742 evergreen")


def has_home_cue(before: str) -> bool:
    return bool(_CUE.search(before))


def find_addresses(text: str) -> Iterator[Hit]:
    for match in _ADDRESS.finditer(text):
        cued = has_home_cue(words_before(text, match.start()))
        doubtful = match["everyday"] or (match["leading"] or "").lower() == "via"
        capitals = (match["everyday"] or match[0])[0].isupper()
        if (doubtful and not (capitals or cued)) or _LANDMARK.match(match[0].lower()):
            continue
        rest = _TOWN_AND_POSTCODE.match(text, match.end())
        yield Hit("street_address", match[0], 0.95 if cued else 0.8, match.start(), (rest or match).end())


def whole_address(text: str, start: int, end: int) -> tuple[int, int]:
    """Widens part of an address to its flat and postcode, so that rewording leaves neither behind."""
    shift = max(0, start - _LONGEST_PART)
    for hit in find_addresses(text[shift : end + _LONGEST_PART]):
        if hit.start + shift < end and start < hit.end + shift:
            return min(start, hit.start + shift), max(end, hit.end + shift)
    return start, end
