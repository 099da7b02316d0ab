"""Which changes cut exposure most for the least work."""

import hashlib
import heapq
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.evidence import seen_by, strongest_clues
from whosees.advice.sites import AccountStep, SiteFacts
from whosees.advice.violations import unwanted
from whosees.score import belief
from whosees.score.board import Board, Standing
from whosees.score.headline import load_of
from whosees.score.viewers import OPERATOR

# Below this a fact is left out of the plan, unless it breaks a wish.
_WORTH_FIXING = 0.1
# A guess that survives this many deletions comes from how someone writes, not from particular posts.
_MOST_CLUES = 10
_ROUNDING = 1e-12


@dataclass(frozen=True, slots=True)
class Fix:
    """Takes one fact out of others' sight."""

    id: str
    leak: Standing
    items: tuple[str, ...]
    breaks_wish: bool
    guess_remains: bool
    also_clears: tuple["Fix", ...] = ()


class Plan:
    """Worked out as it is asked for, and good until the account changes."""

    def __init__(self, context: Context) -> None:
        self._context = context

    @cached_property
    def fixes(self) -> list[Fix]:
        board = self._context.board
        found = []
        for leak in board.leaks():
            breaks_wish = bool(leak.spread.knowing & unwanted(self._context, leak.fact[0]))
            if (breaks_wish or leak.severity >= _WORTH_FIXING) and not words.is_weak(leak.fact[0]):
                items, guess_remains = _items_to_change(board, leak)
                if items:
                    found.append(Fix(_step_id(board, leak, items), leak, items, breaks_wish, guess_remains))
        return found

    @cached_property
    def ordered(self) -> list[Fix]:
        return best_first(self.fixes)

    @cached_property
    def account_steps(self) -> list[tuple[AccountStep, float]]:
        """Those that help, each with the exposure that it leaves."""
        board = self._context.board
        helpful = []
        for step in self._context.site_facts.steps:
            if not (step.locks and board.viewers.crowd.locked):
                trial = board.fork()
                take_account_step(trial, self._context.site_facts, step)
                if trial.exposure() < board.exposure() - _ROUNDING:
                    helpful.append((step, trial.exposure()))
        return helpful


def _step_id(board: Board, leak: Standing, items: tuple[str, ...]) -> str:
    """Changes when the fact is posted again, so that a step which was ticked off comes back."""
    newest = max(filter(None, (board.ledger.items[id].created_at for id in items)), default=None)
    return hashlib.sha256(repr((leak.fact, newest and newest.timestamp())).encode()).hexdigest()[:20]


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
    clues = [clue for clue in clues if chosen.keys().isdisjoint(clue.needs)]
    if belief.confidence(0, [clue.evidence for clue in clues[_MOST_CLUES:]]):
        return tuple(chosen), True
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

    A fix whose items all belong to earlier ones gets no step of its own.
    """
    loads = [load_of(fix.leak.sensitivity if fix.breaks_wish else fix.leak.exposure) for fix in candidates]
    left = [set(fix.items) for fix in candidates]
    sharing: dict[str, list[int]] = {}
    for index, fix in enumerate(candidates):
        for item in fix.items:
            sharing.setdefault(item, []).append(index)

    def overlaps(index: int) -> Counter[int]:
        return Counter(chain.from_iterable(map(sharing.__getitem__, left[index])))

    # Facts that sit in the very same items clear the same load.
    cleared_by: dict[tuple[str, ...], float] = {}

    def rank(index: int) -> tuple[float, float, int, int]:
        items = candidates[index].items
        if items not in cleared_by:
            covered = (other for other, shared in overlaps(index).items() if shared == len(left[other]))
            cleared_by[items] = sum(loads[other] for other in covered)
        return -cleared_by[items] / len(items), -loads[index], index, len(items)

    queue = [rank(index) for index in range(len(candidates))]
    heapq.heapify(queue)
    ordered = []
    while queue:
        _, _, index, size = heapq.heappop(queue)
        if size != len(left[index]):
            continue
        touched, taken = overlaps(index), left[index].copy()
        for item in taken:
            for other in sharing[item]:
                left[other].discard(item)
        cleared = tuple(candidates[other] for other in sorted(touched) if other != index and not left[other])
        ordered.append(replace(candidates[index], also_clears=cleared))
        for other in touched:
            if left[other]:
                # Ranked by its own load alone from here on, which keeps the work linear.
                cost = len(left[other])
                heapq.heappush(queue, (-loads[other] / cost, -loads[other], other, cost))
    return ordered


def take_account_step(board: Board, site: SiteFacts, step: AccountStep) -> None:
    crowd = board.viewers.crowd
    limit = step.limits_posts_to or crowd.posts_limited_to
    locked, kinds = crowd.locked or step.locks, site.lock_hides or ("post",)
    board.set_crowd(replace(crowd, locked=locked, posts_limited_to=limit, limited_kinds=kinds))


def take_out(board: Board, items: tuple[str, ...]) -> None:
    for id in items:
        board.refresh(board.ledger.remove(id))
