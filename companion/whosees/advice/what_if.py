"""Tries changes on a copy."""

from dataclasses import replace

from whosees.advice import planner, words
from whosees.advice.context import Context
from whosees.advice.overview import summary
from whosees.advice.queries import WhatIf
from whosees.advice.views import WhatIfResult


def what_if(context: Context, plan: planner.Plan, changes: WhatIf) -> WhatIfResult:
    """Steps and items that no longer exist have nothing left to change, so they are passed over."""
    trial = context.fork()
    board = trial.board
    for id, audience in changes.audiences.items():
        if item := board.ledger.items.get(id):
            board.refresh(board.ledger.put(replace(item, audience=audience), board.ledger.readings.get(id)))
    planner.take_out(board, changes.remove)
    steps = set(changes.steps)
    for step in context.site_facts.steps:
        if step.id in steps:
            steps.remove(step.id)
            planner.take_account_step(board, context.site_facts, step)
    for fix in plan.fixes if steps else ():
        if fix.id in steps:
            planner.take_out(board, fix.items)
    before, after = context.board.exposure(), summary([trial])
    old, new = words.points(before), words.points(after.exposure)
    if old == new:
        sentence = f"Your exposure would stay at {old} out of 100."
    else:
        sentence = f"Your exposure would {'fall' if new < old else 'rise'} from {old} to {new} out of 100."
    return WhatIfResult(before=before, after=after, gain=before - after.exposure, sentence=sentence)
