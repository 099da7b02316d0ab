"""The profile that one viewer could put together."""

import heapq
from typing import NamedTuple

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.overview import attributes_of
from whosees.advice.queries import Viewer
from whosees.advice.views import SeenFact, SeenProfile, SeenSection
from whosees.advice.violations import unwanted
from whosees.model.errors import BadInput
from whosees.model.taxonomy import ATTRIBUTES, DIMENSIONS
from whosees.score import belief
from whosees.score.headline import attribute_load, exposure_of, is_serious
from whosees.score.ledger import Fact
from whosees.score.paper import DATED
from whosees.score.viewers import NEWCOMER, OPERATOR, STRANGER, Channel

_PER_ATTRIBUTE = 8


class _Learned(NamedTuple):
    said: bool
    exposure: float
    confidence: float
    fact: Fact
    seen: list[belief.Tally]

    @property
    def declared(self) -> bool:
        return any(one.shelf.strength == "declared" for one in self.seen)


def mask_of(context: Context, viewer: Viewer) -> int:
    if viewer.kind != "people":
        return STRANGER if viewer.kind == "stranger" else OPERATOR
    if mask := context.board.viewers.of(viewer.people):
        return mask
    raise BadInput("Choose at least one person whom WhoSees knows.")


def hidden_from(context: Context, mask: int, distrust_assumed: bool) -> set[Channel]:
    """A circle pools what it sees, so each item needs only one member who can see it."""
    board = context.board
    return {
        one
        for one in board.ledger.items_by_channel
        if not board.viewers.seeing((one,), distrust_assumed) & mask
    }


def view_as(context: Context, viewer: Viewer) -> SeenProfile:
    mask = mask_of(context, viewer)
    hidden = {serious: hidden_from(context, mask, serious) for serious in (False, True)}
    learned = {id: _learn(context, id, hidden) for id in ATTRIBUTES}
    load = sum(attribute_load(one.exposure for one in found) for found in learned.values())
    believed = {id: _believed(id, found) for id, found in learned.items()}
    by_channel = context.board.ledger.items_by_channel
    name = viewer.name or _name(context, viewer, mask)
    facts = sum(map(len, believed.values()))
    if facts:
        sentence = f"{name} could learn {words.count_of(facts, 'thing')} about you."
    elif context.board.ledger.readings:
        sentence = f"Nothing found in the text that {_lowered(name, viewer)} can see."
    else:
        sentence = "WhoSees has not checked any of your posts yet."
    return SeenProfile(
        viewer=name,
        sentence=sentence,
        exposure=exposure_of(load),
        visible_items=sum(count for channel, count in by_channel.items() if channel not in hidden[False]),
        total_items=by_channel.total(),
        sections=[section for id in DIMENSIONS if (section := _section(context, id, believed, mask)).facts],
        notes=_notes(context, viewer),
    )


def _learn(context: Context, attribute: str, hidden: dict[bool, set[Channel]]) -> list[_Learned]:
    learned = []
    for standing in context.board.attribute(attribute).values.values():
        can_see = hidden[is_serious(standing.sensitivity)].isdisjoint
        seen = [one for one in context.board.tallies(standing.fact) if can_see(one.shelf.channels)]
        said, clues = belief.pooled(seen)
        if confidence := belief.confidence(said, clues):
            counted = confidence
            if standing.accepted:
                counted = belief.confidence(*belief.pooled([one for one in seen if not one.shelf.ruling]))
            learned.append(
                _Learned(said > 0, standing.sensitivity * counted, confidence, standing.fact, seen)
            )
    return sorted(learned, reverse=True)


def _believed(attribute: str, learned: list[_Learned]) -> list[_Learned]:
    """Where only one value can be true, nobody guesses twice, or against what they were told.

    A place or a job may have changed since, so there a likely guess stays, after what was said.
    """
    if not ATTRIBUTES[attribute].exclusive:
        return learned
    said = [one for one in learned if one.said]
    if said and attribute not in DATED:
        return said
    guesses = (one for one in learned[len(said) :] if not said or one.confidence >= belief.LIKELY)
    return said + heapq.nlargest(1, guesses, key=lambda one: one.confidence)


def _section(context: Context, dimension: str, believed: dict[str, list[_Learned]], mask: int) -> SeenSection:
    attributes = attributes_of(dimension)
    groups = sorted(filter(None, map(believed.get, attributes)), key=lambda group: group[0][:2], reverse=True)
    facts = [
        SeenFact(
            fact=words.fact_label(one.fact),
            confidence=one.confidence,
            sureness=words.sureness(one.fact[0], one.confidence, one.said, one.declared),
            unwanted=bool(one.exposure and unwanted(context, one.fact[0]) & mask),
        )
        for group in groups
        for one in group[:_PER_ATTRIBUTE]
    ]
    more = sum(len(believed[id]) for id in attributes) - len(facts)
    return SeenSection(dimension=dimension, label=DIMENSIONS[dimension].label, facts=facts, more=more)


def _name(context: Context, viewer: Viewer, mask: int) -> str:
    if viewer.kind == "people":
        return words.list_names(context.names(mask), mask.bit_count())
    return "A stranger" if viewer.kind == "stranger" else context.site_facts.label


def _lowered(name: str, viewer: Viewer) -> str:
    return name[0].lower() + name[1:] if viewer.kind == "stranger" else name


def _notes(context: Context, viewer: Viewer) -> list[str]:
    board = context.board
    if viewer.kind == "operator":
        return ["The site also has your messages, searches and clicks, which WhoSees does not read."]
    if viewer.kind == "people":
        return ["This is what they could learn by comparing notes."] if len(viewer.people) > 1 else []
    behind_a_follow = sum(
        count
        for channel, count in board.ledger.items_by_channel.items()
        if board.viewers.seeing((channel,)) & (STRANGER | NEWCOMER) == NEWCOMER
    )
    if behind_a_follow:
        return [f"By following you they would see {words.count_of(behind_a_follow, 'more post')}."]
    return []
