"""What the user's profile fields state outright. The bio is prose, and `text` reads it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime

from whosees.inference.identifiers.phones import phone_value
from whosees.inference.mechanism import Presence
from whosees.inference.occupations import resolve_occupation
from whosees.inference.places import resolve_place
from whosees.inference.text.ages import age_in
from whosees.inference.text.values import named_value
from whosees.model.findings import Finding

Facts = Iterator[tuple[str, str | None]]

_LONGEST_VALUE = 200
_WITHHELD = re.compile(
    r"n/?a|none|\W*|prefer not to say|not specified|unspecified|private|unknown", re.IGNORECASE
)
_NOWHERE = re.compile(
    r"earth|the internet|online|everywhere|nowhere|here|home|the world|worldwide|hell", re.IGNORECASE
)
_PAST = re.compile(
    r"\b(?:former(?:ly)?|past|ex|worked|previously)\b|\d{4} ?[-–] ?(?:\w+ )?\d{4}", re.IGNORECASE
)
_AT = re.compile(r"(?:^| )(?:at|@) ", re.IGNORECASE)
_LEAD = re.compile(r"^(?:lives in|living in|based in|from|📍) ?", re.IGNORECASE)
# Mastodon's fields have whatever labels their owner chose.
_KINDS = {
    "location": "home", "city": "home", "based in": "home", "lives in": "home", "country": "home",
    "from": "hometown", "job": "work", "occupation": "work", "employer": "work", "company": "work",
    "school": "education", "university": "education", "born": "birthday", "faith": "religion",
    "sexuality": "orientation", "e-mail": "email",
}  # fmt: skip


class Declared:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            label = (item.label or "").strip(" :").lower()
            kind = _KINDS.get(label, label) if item.field == "other" else item.field
            if kind not in _READERS or _WITHHELD.fullmatch(text := item.text.strip()[:_LONGEST_VALUE]):
                continue
            for attribute, value in _READERS[kind](text):
                if value:
                    yield Finding(attribute, value, 1.0, item.id, 0, len(item.text), strength="declared")


def _birthday(text: str) -> Facts:
    today = datetime.now(UTC).date()
    with suppress(ValueError):
        born = date.fromisoformat(text)
        yield "birthday", f"{born.day} {born:%B %Y}"
        yield "age", str(today.year - born.year - ((today.month, today.day) < (born.month, born.day)))
        return
    year = re.search(r"\b(?:19|20)\d\d\b", text)
    yield "birthday", None if year and year[0] == text else text
    yield "age", year and age_in(year[0], today.year)


def _gender(text: str) -> Facts:
    yield "gender", named_value("gender", text)
    yield "gender_identity", named_value("gender_identity", text)


def _pronouns(text: str) -> Facts:
    """Mixed pronouns, such as she/they, name no one gender."""
    genders = {named_value("gender", word) for word in re.findall(r"\w+", text)} - {None}
    yield "gender", genders.pop() if len(genders) == 1 else None


def _place(text: str) -> str | None:
    text = _LEAD.sub("", text)
    return None if _NOWHERE.fullmatch(text) else resolve_place(text) or text


def _work(text: str) -> Facts:
    role, *employer = _AT.split(text, maxsplit=1)
    job = resolve_occupation(role)
    idle = re.match(r"retired|unemployed|student", text.lower())
    if idle or not _PAST.search(text):
        yield "employment", idle[0] if idle else "employed"
    titled = employer and not idle and not role.lower().startswith("work")
    # On its own, "Baker Hughes" is an employer and "Senior baker" a job.
    is_job = job and (employer or not idle) and (employer or role.lower().endswith(job.split()[-1]))
    yield "occupation", job if is_job else role if titled else None
    yield "work_location", employer[0] if employer else None if is_job or idle else text


def _education(text: str) -> Facts:
    yield "work_location", _AT.split(text, maxsplit=1)[-1]
    studying = re.match(r"studies|studying|goes to|student", text.lower())
    level = named_value("education", text)
    yield "employment", "student" if studying else None
    yield "education", "in_college" if studying and level != "high_school" else level


def _politics(text: str) -> Facts:
    party, ideology = named_value("party", text), named_value("ideology", text)
    if party and (not ideology or " " in party or "party" in text.lower()):
        yield "party", party
    else:
        yield "ideology", ideology or text


def _one(attribute: str, value: Callable[[str], str | None]) -> Callable[[str], Facts]:
    return lambda text: iter([(attribute, value(text))])


_READERS: dict[str | None, Callable[[str], Facts]] = {
    "birthday": _birthday,
    "age": _one("age", lambda text: age_in(text, datetime.now(UTC).year)),
    "gender": _gender,
    "pronouns": _pronouns,
    "home": _one("home_location", _place),
    "hometown": _one("birthplace", _place),
    "work": _work,
    "education": _education,
    "relationship": _one("family_status", lambda text: named_value("family_status", text)),
    "orientation": _one("sexual_orientation", lambda text: named_value("sexual_orientation", text) or text),
    "religion": _one("religion", lambda text: named_value("religion", text) or text),
    "politics": _politics,
    "phone": _one("phone", lambda text: phone_value(text) or text),
    "email": _one("email", str.lower),
    "address": _one("street_address", str),
}
