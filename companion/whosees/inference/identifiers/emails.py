import re
from collections.abc import Iterator

from email_validator import EmailNotValidError, validate_email

from whosees.inference.identifiers.hit import Hit

_AT = re.compile(r" ?[\[({]at[\])}] ?| at ", re.IGNORECASE)
_DOT = re.compile(r" ?[\[({]dot[\])}] ?| dot ", re.IGNORECASE)
_LABEL = "[a-z0-9-]{1,63}"
_PROVIDER = r"(?:gmail|yahoo|hotmail|outlook|icloud|proton(?:mail)?|fastmail|gmx)\b"
# A leading @ makes it a fediverse handle. A bare " at " counts only with a spelt-out dot or a mail provider.
_EMAIL = re.compile(
    rf"(?<![a-z0-9.+_@/-])[a-z0-9][a-z0-9.+_-]{{0,63}}(?:(?:{_DOT.pattern}){_LABEL})?"
    rf"(?:@| ?[\[({{]at[\])}}] ?| at (?={_PROVIDER}|{_LABEL}(?:{_DOT.pattern})(?:com|org|net|co|edu|io)\b))"
    rf"{_LABEL}(?:(?:\.|{_DOT.pattern}){_LABEL}){{1,5}}",
    re.IGNORECASE,
)
_HINT = re.compile(r"@|at[\])}]|dot |mail|yahoo|outlook|icloud|proton|gmx", re.IGNORECASE)
_ROLES = ("support@", "help@", "noreply@", "no-reply@", "press@", "sales@", "abuse@", "complaints@", "git@")


def find_emails(text: str) -> Iterator[Hit]:
    for match in _EMAIL.finditer(text) if _HINT.search(text) else ():
        address = _DOT.sub(".", _AT.sub("@", match[0])).lower()
        try:
            validate_email(address, check_deliverability=False)
        except EmailNotValidError:
            continue
        if not address.startswith(_ROLES):
            yield Hit("email", address, 0.98, *match.span())
