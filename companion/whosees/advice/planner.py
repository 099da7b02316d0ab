"""Which changes cut exposure most for the least work."""

import hashlib
import heapq
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.evidence import seen_by, strongest_clues
from whosees.advice.sites import AccountStep
from whosees.advice.violations import unwanted
from whosees.score import belief
from whosees.score.board import Board, Standing
from whosees.score.headline import load_of
from whosees.score.viewers import OPERATOR

# Below this a fact is left out of the plan, unless it breaks a wish.
_WORTH_FIXING = 0.1
# A guess that survives this many deletions comes from how someone writes, not from particular posts.
_MOST_CLUES = 10


@dataclass(frozen=True, slots=True)
class Fix:
    """Takes one fact out of others' sight."""

    leak: Standing
    items: tuple[str, ...]
    breaks_wish: bool
    guess_remains: bool

    def id(self, board: Board) -> str:
        """Changes when the fact is posted again, so that a step which was ticked off comes back."""
        dates = (board.ledger.items[id].created_at for id in self.items)
        newest = max((date.timestamp() for date in dates if date), default=0)
        return hashlib.sha256(repr((self.leak.fact, newest)).encode()).hexdigest()[:20]


def fixes(context: Context) -> list[Fix]:
    found = []
    for leak in context.board.leaks():
        breaks_wish = bool(leak.spread.knowing & unwanted(context, leak.fact[0]))
        if (breaks_wish or leak.severity >= _WORTH_FIXING) and not words.is_weak(leak.fact[0]):
            items, guess_remains = _items_to_change(context.board, leak)
            if items:
                found.append(Fix(leak, items, breaks_wish, guess_remains))
    return found


def _items_to_change(board: Board, leak: Standing) -> tuple[tuple[str, ...], bool]:
    visible = seen_by(board, leak.fact, ~OPERATOR)
    chosen: dict[str, None] = {}
    has_clues = False
    for shelf, pieces in board.ledger.shelves[leak.fact].items():
        if shelf.strength == "clue":
            has_clues = True
        elif visible(shelf):
            for needs in pieces:
                # An inference that needs several items falls with any one of them.
                if needs and chosen.keys().isdisjoint(needs):
                    chosen[needs[0]] = None
    if not has_clues:
        return tuple(chosen), False
    clues = strongest_clues(board, leak.fact, visible, len(chosen) + _MOST_CLUES + belief.CLUES_COUNTED)
    with_clues = chosen.copy()
    while len(with_clues) <= len(chosen) + _MOST_CLUES:
        clues = [clue for clue in clues if with_clues.keys().isdisjoint(clue.needs)]
        if not belief.confidence(0, [clue.evidence for clue in clues]):
            return tuple(with_clues), False
        removable = next((clue.needs[0] for clue in clues if clue.needs), None)
        if removable is None:
            break
        with_clues[removable] = None
    return tuple(chosen), True


def best_first(candidates: list[Fix]) -> list[Fix]:
    """Greedy cover: next comes the fix that clears the most load for each change still needed.

    A fix whose items all belong to earlier ones is dropped, since those clear it too.
    """
    loads = [load_of(fix.leak.sensitivity if fix.breaks_wish else fix.leak.exposure) for fix in candidates]
    left = [set(fix.items) for fix in candidates]
    sharing: dict[str, list[int]] = {}
    for index, fix in enumerate(candidates):
        for item in fix.items:
            sharing.setdefault(item, []).append(index)

    def overlaps(index: int) -> Counter[int]:
        return Counter(chain.from_iterable(map(sharing.__getitem__, left[index])))

    def rank(index: int) -> tuple[float, float, int, int]:
        cleared = sum(loads[other] for other, shared in overlaps(index).items() if shared == len(left[other]))
        return -cleared / len(left[index]), -loads[index], index, len(left[index])

    queue = [rank(index) for index in range(len(candidates))]
    heapq.heapify(queue)
    ordered = []
    while queue:
        _, _, index, size = heapq.heappop(queue)
        if size != len(left[index]):
            continue
        ordered.append(candidates[index])
        touched, taken = overlaps(index), left[index].copy()
        for item in taken:
            for other in sharing[item]:
                left[other].discard(item)
        for other in touched:
            if left[other]:
                # Ranked by its own load alone from here on, which keeps the work linear.
                cost = len(left[other])
                heapq.heappush(queue, (-loads[other] / cost, -loads[other], other, cost))
    return ordered


def take_account_step(board: Board, step: AccountStep) -> None:
    crowd = board.viewers.crowd
    limit = step.limits_posts_to or crowd.posts_limited_to
    board.set_crowd(replace(crowd, locked=crowd.locked or step.locks, posts_limited_to=limit))


def take_out(board: Board, items: tuple[str, ...]) -> None:
    for id in items:
        board.refresh(board.ledger.remove(id))
