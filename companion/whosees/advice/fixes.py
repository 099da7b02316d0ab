"""The fix plan, in words."""

import heapq
from collections.abc import Iterator
from urllib.parse import urljoin

from whosees.advice import planner, words
from whosees.advice.context import Context
from whosees.advice.excerpts import excerpt
from whosees.advice.planner import Fix
from whosees.advice.queries import FixFilter, Paging
from whosees.advice.views import FixAction, FixChange, FixPlan, FixStep
from whosees.model.items import Item
from whosees.score.ledger import Fact

_CHANGES_LISTED = 50
_SEARCH_WORDS = 6
_REQUEST = (
    "Hi, your post mentions something that I would rather keep private. Could you take it down? Thanks!"
)


def fix_plan(context: Context, only: FixFilter, page: Paging) -> FixPlan:
    board = context.board
    account_steps = list(_account_steps(context))
    ordered = [(fix.id(board), fix) for fix in planner.best_first(planner.fixes(context))]
    done = sum(step.done for step in account_steps) + sum(id in context.done for id, _ in ordered)
    if only.search.strip() or only.since or only.until:
        account_steps = []
        ordered = [
            (id, fix)
            for id, fix in ordered
            if any(_passes(board.ledger.items[one], fix.leak.fact, only) for one in fix.items)
        ]
    if not only.include_done:
        account_steps = [step for step in account_steps if not step.done]
        ordered = [(id, fix) for id, fix in ordered if id not in context.done]

    steps = list(page.of(account_steps))
    first = max(page.offset - len(account_steps), 0)
    trial = board.fork()
    for _, fix in ordered[:first]:
        planner.take_out(trial, fix.items)
    for id, fix in ordered[first : first + page.limit - len(steps)]:
        before = trial.exposure()
        planner.take_out(trial, fix.items)
        steps.append(_fact_step(context, id, fix, only, before, trial.exposure()))
    total = len(account_steps) + len(ordered)
    return FixPlan(
        exposure=board.exposure(), sentence=_sentence(total, only), steps=steps, total=total, done=done
    )


def _sentence(total: int, only: FixFilter) -> str:
    if total:
        return f"{words.count_of(total, 'step')}, starting with what helps most for the least work."
    if only.search.strip() or only.since or only.until:
        return "No step matches."
    return "Nothing left to change in what WhoSees has seen."


def _account_steps(context: Context) -> Iterator[FixStep]:
    before = context.board.exposure()
    home = context.account.url if context.account else None
    for step in context.site_facts.steps:
        if step.locks and context.board.viewers.crowd.locked:
            continue
        trial = context.board.fork()
        planner.take_account_step(trial, step)
        after = trial.exposure()
        # Even where the headline hardly moves, as when one public post outweighs the rest.
        if after < before:
            url = urljoin(home or "", step.url)
            yield FixStep(
                id=step.id,
                kind="account",
                title=step.title,
                detail=step.detail,
                fact=None,
                breaks_wish=False,
                gain=before - after,
                exposure_after=after,
                url=None if url.startswith("/") else url,
                changes=[],
                change_count=1,
                done=step.id in context.done,
            )


def _passes(item: Item, fact: Fact, only: FixFilter) -> bool:
    date = item.created_at
    if only.since and not (date and date >= only.since):
        return False
    if only.until and not (date and date <= only.until):
        return False
    if not (terms := only.search.casefold().split()):
        return True
    text = f"{item.text} {words.searchable(fact)}".casefold()
    return all(term in text for term in terms)


def _fact_step(context: Context, id: str, fix: Fix, only: FixFilter, before: float, after: float) -> FixStep:
    fact = fix.leak.fact
    label = words.fact_label(fact)
    count = len(fix.items)
    shows = "shows" if fix.leak.spread.told else "hints at"
    detail = f"One change takes away what {shows} it."
    if count > 1:
        detail = f"It is in {count:,} places. It stays out until all of them are changed."
    if fix.guess_remains:
        detail += " People may still guess it from the rest of what they see."
    listed = heapq.nlargest(
        _CHANGES_LISTED,
        map(context.board.ledger.items.__getitem__, fix.items),
        key=lambda item: (_passes(item, fact, only), item.created_at.timestamp() if item.created_at else 0),
    )
    return FixStep(
        id=id,
        kind="fact",
        title=f"{label.label}: {label.value_label}",
        detail=detail,
        fact=label,
        breaks_wish=fix.breaks_wish,
        gain=max(before - after, 0),
        exposure_after=after,
        url=None,
        changes=[_change(context, item, fact) for item in listed],
        change_count=count,
        done=id in context.done,
    )


def _change(context: Context, item: Item, fact: Fact) -> FixChange:
    action, instruction = _action(context, item)
    quoted = excerpt(context.board, item.id, fact)
    return FixChange(
        excerpt=quoted,
        action=action,
        instruction=instruction,
        search_words=None if item.url else " ".join(item.text.split(maxsplit=_SEARCH_WORDS)[:_SEARCH_WORDS]),
        message=_REQUEST if item.kind == "incidental" else None,
    )


def _action(context: Context, item: Item) -> tuple[FixAction, str]:
    site = context.site_facts
    match item.kind:
        case "field":
            return "edit_profile", "Remove it from your profile."
        case "like":
            return "unlike", "Unlike, unfollow or leave it."
        case "incidental" if site.can_untag:
            return "untag", "Remove your tag. The post itself stays up, so you can also ask its author."
        case "incidental":
            return "ask_removal", f"Ask {item.label or 'its author'} to remove it."
        case "post" if site.can_narrow:
            return "narrow", "Change its audience to “Only me”, or delete it."
        case _ if site.can_edit and not site.shows_edits:
            return "edit", "Edit these words out, or delete it."
        case _ if site.can_edit:
            return (
                "delete",
                "Delete it, and post it again without these words if you like. Edits stay visible.",
            )
        case _:
            return "delete", "Delete it."
