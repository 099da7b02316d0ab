"""What one item reveals, and to whom."""

from dataclasses import dataclass

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.excerpts import pieces
from whosees.advice.views import Badge, ExposureLevel, ItemReport, ReportFinding, WishBreach
from whosees.advice.violations import topics_of_form
from whosees.model.errors import BadInput
from whosees.model.findings import Finding
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES, TOPICS
from whosees.score.headline import is_serious
from whosees.score.ledger import Fact, Ruling


@dataclass(frozen=True, slots=True)
class Disclosure:
    """All that one item says of one fact."""

    fact: Fact
    findings: list[Finding]
    ruling: Ruling
    sensitivity: float
    seeing: int
    severity: float
    breach: WishBreach | None

    @property
    def level(self) -> ExposureLevel:
        # Reaching even one wrong person is serious, when the fact is.
        return words.level(self.sensitivity if self.breach else self.severity)


def disclosures(context: Context, item_id: str) -> list[Disclosure]:
    """Worst first, and those with a verdict last."""
    board = context.board
    by_fact: dict[Fact, list[Finding]] = {}
    seen_by: dict[Fact, int] = {}
    for finding, needs in board.ledger.findings_at(item_id):
        if finding.strength != "clue":
            fact = (finding.attribute, finding.value)
            by_fact.setdefault(fact, []).append(finding)
            distrust = is_serious(board.preferences.sensitivity(*fact))
            seeing = board.viewers.seeing(board.ledger.channels_of(needs), distrust)
            seen_by[fact] = seen_by.get(fact, 0) | seeing
    found = []
    for fact, findings in by_fact.items():
        ruling = board.ledger.ruling(fact, item_id)
        sensitivity = 0 if ruling else board.preferences.sensitivity(*fact)
        breach = context.breach(fact[0], seen_by[fact]) if sensitivity else None
        severity = sensitivity * board.viewers.visibility(seen_by[fact])
        found.append(Disclosure(fact, findings, ruling, sensitivity, seen_by[fact], severity, breach))
    return sorted(
        found, key=lambda one: (bool(one.ruling), one.level != "serious", not one.breach, -one.severity)
    )


def badge(context: Context, item_id: str) -> Badge:
    return _badge(context, item_id, disclosures(context, item_id))


def _badge(context: Context, item_id: str, found: list[Disclosure]) -> Badge:
    ledger = context.board.ledger
    reading = ledger.readings.get(item_id)
    if live := [one for one in found if one.severity]:
        attributes = list(dict.fromkeys(words.in_a_sentence(one.fact[0]) for one in live))
        more = f", and {len(attributes) - 2} more" if len(attributes) > 2 else ""
        shows = f"Shows {(', ' if more else ' and ').join(attributes[:2])}{more}"
        label = live[0].breach.sentence if live[0].breach else shows
        return Badge(level=live[0].level, breaks_wish=any(one.breach for one in live), label=label)
    level: ExposureLevel = "nothing"
    if reading is None:
        level, label = "pending", "Waiting to be checked"
    elif not reading.readable:
        level, label = "not_checked", "Not checked: WhoSees cannot read this language"
    elif any(one.sensitivity for one in found):
        label = "Only you can see what this reveals"
    elif any(one.ruling != "wrong" for one in found):
        label = "Shows only what you are fine sharing"
    elif ledger.items[item_id].pictures and not ledger.items[item_id].text.strip():
        level, label = "not_checked", "Not checked: WhoSees does not look at pictures"
    else:
        label = "Nothing found in the text"
    return Badge(level=level, breaks_wish=False, label=label)


def report(context: Context, item_id: str) -> ItemReport:
    board = context.board
    item = board.ledger.items.get(item_id)
    if item is None:
        raise BadInput("WhoSees does not have that post. It may have been deleted.")
    found = disclosures(context, item_id)
    seeing = board.viewers.seeing(board.ledger.channels_of([item_id]))
    return ItemReport(
        item=item_id,
        badge=_badge(context, item_id, found),
        pieces=pieces(item.text, (finding for one in found if not one.ruling for finding in one.findings)),
        findings=[_finding(context, item, one) for one in found],
        audience=words.audience_sentence(item.audience, seeing, board.viewers, context.site_facts.label),
        notes=_notes(context, item, seeing, found),
        created_at=item.created_at,
        url=item.url,
    )


def _finding(context: Context, item: Item, one: Disclosure) -> ReportFinding:
    confidence = max(finding.confidence for finding in one.findings)
    declared = item.kind == "field" and any(finding.strength == "declared" for finding in one.findings)
    quoted = (item.text[finding.start : finding.end] for finding in one.findings)
    return ReportFinding(
        fact=words.fact_label(one.fact),
        level=one.level,
        words=list(dict.fromkeys(filter(None, quoted))),
        sureness=words.sureness(one.fact[0], confidence, said=True, declared=declared),
        violation=one.breach,
        verdict=one.ruling,
        verdict_everywhere=bool(one.ruling) and item.id not in context.board.ledger.rulings[one.fact],
    )


def _notes(context: Context, item: Item, seeing: int, found: list[Disclosure]) -> list[str]:
    viewers = context.board.viewers
    reading = context.board.ledger.readings.get(item.id)
    notes = []
    if reading and not reading.readable:
        notes.append(
            "WhoSees cannot read this language. It looked only for contact details and your secrets."
        )
    if item.pictures:
        notes.append("Pictures are not checked.")
    if item.audience.assumed and any(is_serious(one.sensitivity) for one in found):
        notes.append("Serious findings count as public until the real audience is known.")
    if item.kind == "incidental":
        notes.append("Someone else wrote this, so only they can change it.")
    if found and viewers.unnamed_count and seeing != viewers.everyone and seeing & viewers.unnamed:
        unnamed = words.count_of(viewers.headcount(seeing & viewers.unnamed), "person", "people")
        notes.append(f"{unnamed} whom WhoSees has not seen yet can also see it.")
    for topic in topics_of_form(item):
        shows = f"Shows your {TOPICS[topic].label}"
        if topic in context.wishes and (breach := context.topic_breach(topic, seeing, shows)):
            notes.append(f"{breach.sentence}.")
    topics = dict.fromkeys(ATTRIBUTES[one.fact[0]].topic for one in found if one.severity)
    if unasked := [TOPICS[topic].label for topic in topics if topic not in context.wishes]:
        notes.append(f"You have not said yet who may know your {' or your '.join(unasked)}.")
    return notes
