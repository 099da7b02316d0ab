"""Picks out the pieces of evidence behind one fact."""

import heapq
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import NamedTuple

from whosees.score.belief import CLUES_COUNTED
from whosees.score.board import Board
from whosees.score.headline import is_serious
from whosees.score.ledger import Fact, Needs, Shelf


class Piece(NamedTuple):
    evidence: float
    needs: Needs
    shelf: Shelf


def on_shelves(board: Board, fact: Fact, keep: Callable[[Shelf], object]) -> Iterator[Piece]:
    for shelf, pieces in board.ledger.shelves.get(fact, {}).items():
        if keep(shelf):
            yield from map(Piece, pieces.values(), pieces, repeat(shelf))


def strongest_clues(
    board: Board, fact: Fact, keep: Callable[[Shelf], object], count: int = CLUES_COUNTED
) -> list[Piece]:
    best = [
        Piece(pieces[needs], needs, shelf)
        for shelf, pieces in board.ledger.shelves.get(fact, {}).items()
        if shelf.strength == "clue" and keep(shelf)
        for needs in heapq.nlargest(count, pieces, key=pieces.__getitem__)
    ]
    return heapq.nlargest(count, best, key=lambda piece: piece[:2])


def seen_by(board: Board, fact: Fact, viewers: int) -> Callable[[Shelf], object]:
    """A test for evidence that counts in the score and that one of these viewers can see."""
    distrust = is_serious(board.preferences.sensitivity(*fact))
    return lambda shelf: shelf.ruling is None and board.viewers.seeing(shelf.channels, distrust) & viewers


def telling_items(board: Board, fact: Fact, viewers: int) -> list[str]:
    """The items that tell these viewers, widest and strongest first; else those that let them guess."""
    visible = seen_by(board, fact, viewers)
    said = [
        (board.viewers.visibility(board.viewers.seeing(shelf.channels)), pieces)
        for shelf, pieces in board.ledger.shelves.get(fact, {}).items()
        if shelf.strength != "clue" and visible(shelf)
    ]
    said.sort(key=lambda entry: -entry[0])
    found = [needs for _, pieces in said for needs in sorted(pieces, key=pieces.__getitem__, reverse=True)]
    found = found or [piece.needs for piece in strongest_clues(board, fact, visible)]
    return list(dict.fromkeys(chain.from_iterable(found)))
