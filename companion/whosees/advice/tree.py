"""The paper's tree, from the user down to the words."""

import heapq
from datetime import datetime
from statistics import fmean

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.evidence import Piece, on_shelves, strongest_clues
from whosees.advice.excerpts import excerpt
from whosees.advice.overview import attributes_of, rating
from whosees.advice.queries import Paging, Viewer
from whosees.advice.view_as import hidden_from, mask_of
from whosees.advice.views import (
    AttributeNode,
    DimensionNode,
    PaperScores,
    ScoreTree,
    SupportPage,
    SupportRow,
    ValueNode,
)
from whosees.advice.violations import severity_of
from whosees.model.errors import BadInput
from whosees.model.findings import confidence_of
from whosees.model.taxonomy import ATTRIBUTES, DIMENSIONS
from whosees.score import paper
from whosees.score.board import Board, Standing, worst_first
from whosees.score.headline import is_serious
from whosees.score.ledger import Fact, Shelf
from whosees.score.viewers import OPERATOR

_TOGETHER_SHOWN = 4
_MECHANISMS = {
    "declared": "Your profile",
    "text": "Your own words",
    "identifiers": "A number or address in the text",
    "secrets": "A word that you keep secret",
    "incidental": "What someone else wrote",
    "clues": "A hint that adds up with others",
    "photos": "The place saved inside a photo",
    "hours": "The hours at which you post",
    "likes": "What you like, follow or link to",
    "network": "What your friends say about themselves",
    "personality": "How you write",
}


def tree(context: Context, values_per_attribute: int) -> ScoreTree:
    dimensions = [_dimension(context, id, values_per_attribute) for id in DIMENSIONS]
    exposure, level = rating([context], list(ATTRIBUTES))
    scores = paper.upward([scores for _, scores in dimensions], context.board.viewers)
    return ScoreTree(
        exposure=exposure,
        level=level,
        paper=_paper(context.board, scores),
        dimensions=[node for node, _ in dimensions],
        preferences=context.board.preferences,
    )


def _paper(board: Board, scores: paper.Scores) -> PaperScores:
    return PaperScores(
        privacy_score=scores.privacy,
        visibility=scores.visibility,
        visibility_label=words.group_label(scores.widest, board.viewers),
        control=scores.control,
    )


def _dimension(context: Context, id: str, limit: int) -> tuple[DimensionNode, paper.Scores]:
    board = context.board
    attributes = [_attribute(context, below, limit) for below in attributes_of(id)]
    scores = paper.upward([scores for _, scores in attributes], board.viewers)
    exposure, level = rating([context], attributes_of(id))
    node = DimensionNode(
        id=id,
        label=DIMENSIONS[id].label,
        harm=DIMENSIONS[id].harm,
        exposure=exposure,
        level=level,
        paper=_paper(board, scores),
        sensitivity=board.preferences.dimensions.get(id, fmean(node.sensitivity for node, _ in attributes)),
        sensitivity_is_set=id in board.preferences.dimensions,
        attributes=[node for node, _ in attributes],
    )
    return node, scores


def _attribute(context: Context, id: str, limit: int) -> tuple[AttributeNode, paper.Scores]:
    board = context.board
    values, standings = board.paper_scores(id), board.attribute(id).values
    scores = paper.upward([value.scores for value in values.values()], board.viewers)
    shown = heapq.nsmallest(
        limit,
        (standings[value] for value in values),
        key=lambda one: (values[one.fact[1]].support.strength == "clue", worst_first(one)),
    )
    dates = [one.support.last_seen for one in values.values() if one.support.said and one.support.last_seen]
    newest = max(dates, default=None) if id in paper.DATED and len(values) > 1 else None
    exposure, level = rating([context], [id])
    node = AttributeNode(
        id=id,
        label=ATTRIBUTES[id].label,
        exposure=exposure,
        level=level,
        paper=_paper(board, scores),
        sensitivity=board.preferences.sensitivity(id),
        sensitivity_is_set=id in board.preferences.attributes,
        default_sensitivity=ATTRIBUTES[id].sensitivity,
        reason=ATTRIBUTES[id].reason,
        values=[_value(context, one, values[one.fact[1]], newest) for one in shown],
        more_values=len(values) - len(shown),
        dismissed=[
            words.fact_label(fact)
            for fact in board.ledger.rulings
            if fact[0] == id and board.ledger.ruling(fact, None) == "wrong"
        ],
    )
    return node, scores


def _value(
    context: Context, standing: Standing, scored: paper.ValueScores, newest: datetime | None
) -> ValueNode:
    board = context.board
    attribute, value = standing.fact
    support = scored.support
    declared = support.strength == "declared"
    note = None
    if words.is_weak(attribute):
        note = "A weak guess from how you write. It is often wrong."
    elif newest and support.said and support.last_seen == newest:
        note = "The one mentioned most recently."
    elif not scored.confidence:
        note = "Other evidence points elsewhere, but someone could still read it this way."
    return ValueNode(
        fact=words.fact_label(standing.fact),
        exposure=standing.exposure,
        level=words.level(severity_of(context, standing)),
        paper=_paper(board, scored.scores),
        confidence=scored.confidence,
        sureness=words.sureness(
            attribute, max(standing.spread.confidence, support.best.confidence), bool(support.said), declared
        ),
        sensitivity=standing.sensitivity,
        sensitivity_is_set=value in board.preferences.values.get(attribute, ()),
        actual_audience=scored.actual_audience,
        declared=declared,
        support=support.items,
        last_seen=support.last_seen,
        note=note,
        accepted=board.ledger.ruling(standing.fact, None) == "fine",
    )


def support(context: Context, attribute: str, value: str, page: Paging, viewer: Viewer | None) -> SupportPage:
    if attribute not in ATTRIBUTES:
        raise BadInput(f"WhoSees does not look for {attribute!r}.")
    board, fact = context.board, (attribute, value)
    distrust = is_serious(board.preferences.sensitivity(*fact))
    hidden = hidden_from(context, mask_of(context, viewer) if viewer else OPERATOR, distrust)

    def counts(shelf: Shelf) -> bool:
        return shelf.ruling != "wrong" and hidden.isdisjoint(shelf.channels)

    said = on_shelves(board, fact, lambda shelf: shelf.strength != "clue" and counts(shelf))
    ordered = sorted(said, key=lambda one: (one.shelf.strength != "declared", -one.evidence, one.needs))
    by_item: dict[tuple[str, ...], Piece] = {}
    for piece in (*ordered, *strongest_clues(board, fact, counts)):
        by_item.setdefault(piece.needs, piece)
    rows = [_row(board, fact, piece) for piece in page.of(list(by_item.values()))]
    return SupportPage(fact=words.fact_label(fact), rows=rows, total=len(by_item))


def _row(board: Board, fact: Fact, piece: Piece) -> SupportRow:
    first = piece.needs[0] if piece.needs else None
    strength = piece.shelf.strength
    mechanism = next(
        finding.mechanism
        for anchor in (first, None)
        for finding, needs in board.ledger.findings_at(anchor)
        if ((finding.attribute, finding.value), finding.strength, needs) == (fact, strength, piece.needs)
    )
    confidence = round(confidence_of(piece.evidence), 4)
    return SupportRow(
        excerpt=excerpt(board, first, fact) if first else None,
        mechanism=_MECHANISMS.get(mechanism, mechanism.replace("_", " ").capitalize()),
        confidence=confidence,
        sureness=words.sureness(fact[0], confidence, strength != "clue", strength == "declared"),
        data_kind=paper.DATA_KINDS[board.ledger.items[first].kind] if first else "derived",
        together_with=[excerpt(board, id, fact) for id in piece.needs[1 : 1 + _TOGETHER_SHOWN]],
        accepted=piece.shelf.ruling == "fine",
    )
