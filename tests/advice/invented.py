"""Small invented accounts for the tests of the score and the advice."""

from datetime import UTC, datetime, timedelta

from whosees.advice.audit import Audit
from whosees.model.answers import Answer, Wish
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import Account, Audience, Person
from whosees.wizard.policy import Policy

PUBLIC = Audience(scope="public")
FOLLOWERS = Audience(scope="followers")
FRIENDS = Audience(scope="friends")
ONLY_ME = Audience(scope="only_me")

DIABETES = ("chronic_disease", "diabetes")
ADDRESS = ("street_address", "12 Elm Road")
PHONE = ("phone", "+44 20 7946 0958")
LEEDS = ("home_location", "Leeds, United Kingdom")
LISBON = ("home_location", "Lisbon, Portugal")
CHESS = ("hobbies", "chess")

FIRST_DAY = datetime(2020, 1, 1, tzinfo=UTC)


def friend_ids(count, start=0):
    return tuple(f"p{number}" for number in range(start, start + count))


def only(*people):
    return Audience(scope="custom", allow=people)


def friends(count):
    return {
        id: Person(id=id, name=f"Friend {id[1:]}", follows_me=True, followed_by_me=True)
        for id in friend_ids(count)
    }


def account(site="facebook", people=300, **details):
    audit = Audit(site)
    audit.set_account(Account(name="Sam", handle="sam", **details))
    audit.set_people(friends(people))
    return audit


def not_for(*people):
    return Wish(public=False, denied=frozenset(people))


def no_one_for(topic, people, but=()):
    """The wishes that the wizard makes of "no one"."""
    policy = Policy(friends(people), [])
    policy.set_answers([Answer(topic=topic, stance="no_one", allow=but)])
    return policy.wishes()


def written(id, *facts, audience=PUBLIC, confidence=0.9, strength="stated", text=None, day=0, **details):
    """An item that names each fact's value, and its reading."""
    if text is None:
        text = " and ".join(value for _, value in facts) or "Lovely weather"
    findings = []
    for attribute, value in facts:
        start = text.find(value)
        span = (start, start + len(value)) if start >= 0 else (0, 0)
        findings.append(Finding(attribute, value, confidence, id, *span, "text", strength))
    created_at = None if day is None else FIRST_DAY + timedelta(days=day)
    return Item(id, text, audience=audience, created_at=created_at, **details), Reading(tuple(findings))


def declared(id, *facts, **details):
    return written(id, *facts, confidence=1, strength="declared", kind="field", day=None, **details)


def hinted(id, *facts, confidence=0.2, **details):
    return written(id, *facts, confidence=confidence, strength="clue", **details)


def holding(*posts, **details):
    audit = account(**details)
    for post in posts:
        audit.put(*post)
    return audit


def exposure(*posts, **details):
    return holding(*posts, **details).summary().exposure


def seen_by(audit, viewer):
    sections = audit.view_as(viewer).sections
    return {(seen.fact.attribute, seen.fact.value) for section in sections for seen in section.facts}


def node(audit, attribute):
    return next(
        one for dimension in audit.tree().dimensions for one in dimension.attributes if one.id == attribute
    )


def values(audit, attribute):
    return {value.fact.value: value for value in node(audit, attribute).values}
