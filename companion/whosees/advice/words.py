"""Numbers and ids, put into plain words."""

from collections.abc import Sequence

from whosees.advice.views import ExposureLevel, FactLabel
from whosees.model.records import Audience
from whosees.model.taxonomy import ATTRIBUTES, DIMENSIONS
from whosees.score.belief import LIKELY
from whosees.score.headline import SERIOUS_TOGETHER, is_serious
from whosees.score.ledger import Fact
from whosees.score.viewers import ACQUAINTANCE, NEWCOMER, OPERATOR, STRANGER, Viewers


def count_of(count: int, one: str, many: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def list_names(names: Sequence[str], total: int, shown: int = 3) -> str:
    parts = list(names[:shown])
    if total > len(parts):
        parts.append(count_of(total - len(parts), "other"))
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def points(exposure: float) -> int:
    return round(100 * exposure)


def fact_label(fact: Fact) -> FactLabel:
    id, value = fact
    attribute = ATTRIBUTES[id]
    # An underscore in an address is part of it; elsewhere it is an id showing through.
    plain = value if attribute.dimension == "identifiers" or id == "time_zone" else value.replace("_", " ")
    return FactLabel(
        attribute=id,
        value=value,
        dimension=attribute.dimension,
        label=attribute.label,
        value_label=(attribute.values or {}).get(value, plain),
        harm=attribute.harm or DIMENSIONS[attribute.dimension].harm,
    )


def in_a_sentence(attribute: str) -> str:
    """Completes "Shows ..."."""
    if attribute == "away_from_home":
        return "when you are away from home"
    label = ATTRIBUTES[attribute].label
    label = label[0].lower() + label[1:]
    return label if " you " in label else f"your {label}"


def searchable(fact: Fact) -> str:
    attribute = ATTRIBUTES[fact[0]]
    return f"{DIMENSIONS[attribute.dimension].label} {attribute.label} {fact[1]}"


def is_weak(attribute: str) -> bool:
    return ATTRIBUTES[attribute].dimension == "psychology"


def sureness(attribute: str, confidence: float, said: bool, declared: bool = False) -> str:
    if declared:
        return "On your profile"
    if is_weak(attribute):
        return "A weak guess"
    if not said:
        return "A good guess" if confidence >= 0.75 else "A guess" if confidence >= LIKELY else "A weak guess"
    return "Almost certain" if confidence >= 0.9 else "Likely" if confidence >= 0.7 else "Possible"


def level(severity: float, exposure: float = 0) -> ExposureLevel:
    if is_serious(severity) or exposure >= SERIOUS_TOGETHER:
        return "serious"
    return "mild" if severity else "nothing"


def group_label(seeing: int, viewers: Viewers) -> str:
    """The widest group among these viewers."""
    if seeing & STRANGER:
        return "Public"
    if seeing & NEWCOMER:
        return "Anyone who follows you"
    if seeing & ACQUAINTANCE:
        return "Friends of friends"
    if not seeing & ~OPERATOR:
        return "Only you"
    if viewers.crowd.locked and seeing & viewers.followers == viewers.followers:
        return "Your followers"
    if seeing & viewers.friends == viewers.friends:
        return "Friends"
    return count_of(viewers.headcount(seeing), "person", "people")


def audience_label(audience: Audience, seeing: int, viewers: Viewers) -> str:
    if audience.scope == "unknown":
        return "Unknown, counted as public"
    return group_label(seeing, viewers) + (" (assumed)" if audience.assumed else "")


def audience_sentence(audience: Audience, seeing: int, viewers: Viewers, site: str) -> str:
    people = viewers.headcount(seeing)
    if audience.scope == "unknown":
        return "Its audience is unknown, so it counts as public."
    if seeing & STRANGER:
        who = "Anyone can see it, even people you blocked"
    elif seeing & NEWCOMER:
        who = "Your followers can see it, and so can anyone who chooses to follow you"
    elif seeing & ACQUAINTANCE:
        who = "Your friends and their friends can see it"
    elif not seeing & ~OPERATOR:
        who = f"Only you and {site} can see it"
    elif audience.scope == "custom" and not audience.allow:
        who = "A list of people can see it. WhoSees cannot tell who is on it, so it counts all your friends"
    elif audience.scope in ("friends", "followers") and not audience.deny:
        who = f"Your {audience.scope} can see it" + (f" ({people:,})" if people else "")
    else:
        who = f"{count_of(people, 'person', 'people')} can see it" if people else "Some friends can see it"
    return f"Assumed, from your usual audience: {who[0].lower()}{who[1:]}." if audience.assumed else f"{who}."
