import re
from collections.abc import Iterator
from functools import lru_cache

import phonenumbers
from phonenumbers import PhoneNumberFormat, PhoneNumberType

from whosees.inference.identifiers.hit import Hit, words_before

_DIGITS = re.compile(
    r"(?<![A-Za-z\d$€£¥₹#/=_+(-])(?<!\d[.,: ])\(?\+?\d(?:[ .()\u00a0\u2011–-]{0,2}\d){6,16}"
    r"(?![A-Za-wyz\d%$€£]|[.,:/-]\d)"
)
_CUE = re.compile(
    r"\b(?:call|text|txt|ring|phone|tel|tél|mobile|mob|cell|whats ?app|signal|telegram|sms|reach"
    r"|(?:my|new|our|your) (?:\w+ )?number"
    r"|contact|hmu|fax|ll[aá]m|n[uú]mer|nummer|m[oó]vil|celular|appel|portable|ruf|handy|chiam|lig[au]"
    r"|bel\b|zap|wa\b|hubungi|звон|номер|тел)|電話|电话|手机|전화|رقم|اتصل|[📞📱☎📲]"
)
_OTHER_NUMBER = re.compile(
    r"\b(?:order|tracking|ticket|invoice|case|serial|ref|reference|booking|confirmation|isbn|build|version"
    r"|timestamp|epoch|unix|score|id|error|code|flight|model|part|lottery|lucky|winning|random|prime|seed)s?\b"
    r"(?: number| no\b)?(?: is| was)?\W*$"
)
_NOT_A_PHONE = re.compile(
    r"\d+\.\d+|(?:\d{1,3}\.){3}\d{1,3}|[1-9]\d{0,2}(?:\.\d{3})+"  # decimals, IP addresses, amounts
    r"|(?:19|20)\d\d([.-])\d\d?\1\d\d?(?: .*)?|\d\d?([.-])\d\d?\2(?:19|20)?\d\d(?: .*)?"  # dates
    r"|(?:19|20)\d\d(?:\D+(?:19|20)\d\d)+|\d\d?\.\d\d\D+\d\d?\.\d\d|\d(?:\D+\d)+"  # years, hours, counting
)
# Shapes that are a phone number even when no word says so.
_PLAINLY_A_PHONE = re.compile(
    r"(?:1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}"
    r"|\(?0[1-9]\d{0,3}\)?[ .-]\d[\d .-]{5,11}|0[67]\d{8,9}"
)
_REGIONS = ("US", "GB", "IN", "AU", "FR", "DE", "ES", "BR", "NG", "ZA", "JP", "SG")
_BUSINESS = {PhoneNumberType.TOLL_FREE, PhoneNumberType.PREMIUM_RATE, PhoneNumberType.SHARED_COST}


def find_phones(text: str) -> Iterator[Hit]:
    for match in _DIGITS.finditer(text):
        written, before = match[0], words_before(text, match.start())
        if _NOT_A_PHONE.fullmatch(written.lstrip("+(")) and not re.match(r"\+\d{1,3}\.\d{9}", written):
            continue
        cued = _CUE.search(before) and not _OTHER_NUMBER.search(before)
        plain = _PLAINLY_A_PHONE.fullmatch(written) and not _OTHER_NUMBER.search(before)
        if ("+" in written or cued or plain) and (value := phone_value(written)):
            start = match.start() + (written.startswith("(") and ")" not in written)
            yield Hit("phone", value, 0.99 if "+" in written else 0.9, start, match.end())


@lru_cache(maxsize=256)
def phone_value(written: str) -> str | None:
    """None for a business line, or for digits that cannot be dialled. A country is never guessed."""
    international = "+" in written
    for region in (None,) if international else _REGIONS:
        try:
            number = phonenumbers.parse(written, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_possible_number(number):
            # Only the North American plan is plain from a number written without its country.
            business = region in (None, "US") and phonenumbers.number_type(number) in _BUSINESS
            if business or written.startswith(("0800", "0808", "0300")):
                return None
            if international:
                return phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
            return written if ")" in written else written.lstrip("(")
    return None
