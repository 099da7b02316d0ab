"""The fix plan, in words."""

import heapq
from collections.abc import Iterator
from urllib.parse import urljoin

from whosees.advice import planner, words
from whosees.advice.context import Context
from whosees.advice.excerpts import excerpt
from whosees.advice.planner import Fix, Plan
from whosees.advice.queries import FixFilter, Paging
from whosees.advice.sites import AccountStep
from whosees.advice.views import FixAction, FixChange, FixPlan, FixStep
from whosees.model.items import Item
from whosees.score.ledger import Fact

_CHANGES_LISTED = 50
_SEARCH_WORDS = 6
_REQUEST = (
    "Hi, your post mentions something that I would rather keep private. Could you take it down? Thanks!"
)


def fix_plan(context: Context, plan: Plan, only: FixFilter, page: Paging) -> FixPlan:
    board = context.board
    account_steps = [_account_step(context, step, after) for step, after in plan.account_steps]
    ordered = plan.ordered
    done = sum(step.done for step in account_steps) + sum(fix.id in context.done for fix in ordered)
    filtered = bool(only.search.strip() or only.since or only.until)
    if filtered:
        account_steps = []
        ordered = planner.best_first([fix for fix in plan.fixes if any(_passing(context, fix, only))])
    if not only.include_done:
        account_steps = [step for step in account_steps if not step.done]
        ordered = [fix for fix in ordered if fix.id not in context.done]

    steps = list(page.of(account_steps))
    first = max(page.offset - len(account_steps), 0)
    trial = board.fork()
    for fix in ordered[:first]:
        planner.take_out(trial, fix.items)
    for fix in ordered[first : first + page.limit - len(steps)]:
        before = trial.exposure()
        planner.take_out(trial, fix.items)
        steps.append(_fact_step(context, fix, only, before, trial.exposure()))
    total = len(account_steps) + len(ordered)
    if total:
        sentence = f"{words.count_of(total, 'step')}, starting with what matters most for the least work."
        if any(fix.breaks_wish for fix in ordered):
            sentence += (
                " What reaches people you would not tell comes early, even if it moves the score little."
            )
    else:
        sentence = "No step matches." if filtered else "Nothing left to change in what WhoSees has seen."
    return FixPlan(exposure=board.exposure(), sentence=sentence, steps=steps, total=total, done=done)


def _account_step(context: Context, step: AccountStep, after: float) -> FixStep:
    url = urljoin((context.account and context.account.url) or "", step.url)
    return FixStep(
        id=step.id,
        kind="account",
        title=step.title,
        detail=step.detail,
        fact=None,
        breaks_wish=False,
        gain=context.board.exposure() - after,
        exposure_after=after,
        url=None if url.startswith("/") else url,
        changes=[],
        change_count=1,
        done=step.id in context.done,
    )


def _passing(context: Context, fix: Fix, only: FixFilter) -> Iterator[str]:
    """The items that pass the filter. A word may be in the item or in the name of the fact."""
    name = words.searchable(fix.leak.fact).casefold()
    terms = [term for term in only.search.casefold().split() if term not in name]
    for id in fix.items:
        item = context.board.ledger.items[id]
        date = item.created_at
        if only.since and not (date and date >= only.since):
            continue
        if only.until and not (date and date <= only.until):
            continue
        if not terms or all(map(item.text.casefold().__contains__, terms)):
            yield id


def _fact_step(context: Context, fix: Fix, only: FixFilter, before: float, after: float) -> FixStep:
    fact = fix.leak.fact
    label = words.fact_label(fact)
    count = len(fix.items)
    detail = "It is in one place."
    if count > 1:
        detail = f"It is in {count:,} places. It stays out until all of them are changed."
    if fix.guess_remains:
        detail += " People may still guess it from the rest of what they see."
    cleared = (words.fact_label(one.leak.fact) for one in fix.also_clears)
    named = (one.value_label if one.attribute == label.attribute else one.label.lower() for one in cleared)
    if others := list(dict.fromkeys(named)):
        detail += f" This also takes care of: {words.list_names(others, len(others))}."
    passing = set(_passing(context, fix, only))
    listed = heapq.nlargest(
        _CHANGES_LISTED,
        map(context.board.ledger.items.__getitem__, fix.items),
        key=lambda item: (item.id in passing, item.created_at.timestamp() if item.created_at else 0),
    )
    return FixStep(
        id=fix.id,
        kind="fact",
        title=f"{label.label}: {label.value_label}",
        detail=detail,
        fact=label,
        breaks_wish=any(one.breaks_wish for one in (fix, *fix.also_clears)),
        gain=max(before - after, 0),
        exposure_after=after,
        url=None,
        changes=[_change(context, item, fact) for item in listed],
        change_count=count,
        done=fix.id in context.done,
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
