"""The scores from the PScore paper's table I that one user can compute. An attribute is one profile item."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from whosees.model.taxonomy import ATTRIBUTES
from whosees.score.board import Board
from whosees.score.headline import is_serious
from whosees.score.ledger import Fact, Shelf
from whosees.score.viewers import STRANGER


@dataclass(frozen=True, slots=True)
class Published:
    privacy_score: float
    """Liu and Terzi (equation 1), over what is declared."""
    privacy_quotient: float
    """Srivastava and Geethakumari: the same, with what is stated in text."""
    privacy_index: float
    """Nepali and Wang (equation 3)."""
    maximum: float


def _said(board: Board) -> Iterator[tuple[Fact, Shelf, float]]:
    """None of these scores knows of inference, so clues are left out."""
    for fact, shelves in board.ledger.shelves.items():
        for shelf in shelves:
            if shelf.strength != "clue" and shelf.ruling is None:
                yield fact, shelf, board.preferences.sensitivity(*fact)


def published(board: Board) -> Published:
    declared, anywhere, held, public = (defaultdict[str, float](float) for _ in range(4))
    for (attribute, _), shelf, sensitivity in _said(board):
        seeing = board.viewers.seeing(shelf.channels, is_serious(sensitivity))
        score = sensitivity * board.viewers.visibility(seeing)
        anywhere[attribute] = max(anywhere[attribute], score)
        held[attribute] = max(held[attribute], sensitivity)
        if shelf.strength == "declared":
            declared[attribute] = max(declared[attribute], score)
        if seeing & STRANGER:
            public[attribute] = max(public[attribute], sensitivity)
    index = sum(public.values()) / (sum(held.values()) or 1)
    maximum = sum(max(held[id], board.preferences.sensitivity(id)) for id in ATTRIBUTES)
    return Published(sum(declared.values()), sum(anywhere.values()), index, maximum)


def leakage(board: Board) -> dict[str, float]:
    """Each post's share of the sensitivity of all posts."""
    posts = defaultdict[str, float](float)
    for fact, shelf, sensitivity in _said(board):
        if sensitivity and shelf.channels and shelf.channels[0].kind not in ("field", "like"):
            for needs in board.ledger.shelves[fact][shelf]:
                posts[needs[0]] += sensitivity
    total = sum(posts.values())
    return {id: sensitivity / total for id, sensitivity in posts.items()}
