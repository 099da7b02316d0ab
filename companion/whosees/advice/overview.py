"""The headline, for one account or for several together."""

import heapq
from collections.abc import Sequence

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.coverage import coverage
from whosees.advice.evidence import telling_items
from whosees.advice.excerpts import excerpt
from whosees.advice.queries import Paging
from whosees.advice.views import (
    AccountScore,
    AllAccounts,
    Coverage,
    DimensionScore,
    ExposureLevel,
    Leak,
    PostLeakage,
    PublishedScores,
    ScoreSummary,
)
from whosees.advice.violations import breach_of, severity_of, unwanted, violating
from whosees.model.taxonomy import ATTRIBUTES, DIMENSIONS
from whosees.score.board import Standing, worst_first
from whosees.score.headline import attribute_load, exposure_of
from whosees.score.published import leakage, published
from whosees.score.viewers import OPERATOR

_WORST = 3
_MODERATE = 0.35


def _load(contexts: Sequence[Context], attribute: str) -> float:
    if len(contexts) == 1:
        return contexts[0].board.attribute(attribute).load
    worst: dict[str, float] = {}
    for context in contexts:
        for value, standing in context.board.attribute(attribute).values.items():
            worst[value] = max(worst.get(value, 0), standing.exposure)
    return attribute_load(worst.values())


def rating(contexts: Sequence[Context], attributes: Sequence[str]) -> tuple[float, ExposureLevel]:
    exposure = exposure_of(sum(_load(contexts, id) for id in attributes))
    severity = max((_severity(one, id) for one in contexts for id in attributes), default=0)
    level = words.level(severity, exposure)
    ledgers = [context.board.ledger for context in contexts]
    # Finding nothing means nothing until something has been read.
    if level == "nothing" and all(len(ledger.readings) == ledger.unreadable for ledger in ledgers):
        is_all_unreadable = (
            0 < sum(one.unreadable for one in ledgers) == sum(len(one.items) for one in ledgers)
        )
        level = "not_checked" if is_all_unreadable else "pending"
    return exposure, level


def _severity(context: Context, attribute: str) -> float:
    standing = context.board.attribute(attribute)
    breaches = (severity_of(context, leak) for leak in standing.leaks) if unwanted(context, attribute) else ()
    return max([standing.severity, *breaches])


def attributes_of(dimension: str) -> list[str]:
    return [id for id, attribute in ATTRIBUTES.items() if attribute.dimension == dimension]


def summary(contexts: Sequence[Context]) -> ScoreSummary:
    exposure, level = rating(contexts, list(ATTRIBUTES))
    seen = coverage(contexts)
    verdict, explanation = _verdict(level, exposure, seen)
    return ScoreSummary(
        exposure=exposure,
        level=level,
        verdict=verdict,
        explanation=explanation,
        dimensions=[_dimension(contexts, id) for id in DIMENSIONS],
        worst=_worst(contexts),
        violations=len({leak.fact for context in contexts for leak in violating(context)}),
        coverage=seen,
    )


def _verdict(level: ExposureLevel, exposure: float, seen: Coverage) -> tuple[str, str]:
    match level:
        case "pending" if seen.pending:
            return "Checking", "Your posts are being checked."
        case "pending":
            return (
                "Nothing seen yet",
                "Open your profile or add an export, and WhoSees will check your posts.",
            )
        case "not_checked":
            return "Not checked", "WhoSees cannot read the language of these posts."
        case "nothing":
            return "Nothing found", "Nothing found in the text that others can see."
        case "serious":
            return (
                "Serious exposure",
                "Others can learn sensitive things about you. The fix plan shows where.",
            )
        case _ if exposure >= _MODERATE:
            return "Some exposure", "Others can learn a fair amount about you."
        case _:
            return "Low exposure", "Others can learn only a little from what was checked."


def _dimension(contexts: Sequence[Context], id: str) -> DimensionScore:
    attributes = attributes_of(id)
    exposure, level = rating(contexts, attributes)
    facts = {
        leak.fact for one in contexts for below in attributes for leak in one.board.attribute(below).leaks
    }
    return DimensionScore(id=id, label=DIMENSIONS[id].label, exposure=exposure, level=level, facts=len(facts))


def _worst(contexts: Sequence[Context]) -> list[Leak]:
    """One from each attribute while there are enough, so that three phone numbers do not hide a diagnosis."""
    candidates = [
        (rank > 0, leak, context)
        for id in ATTRIBUTES
        for rank, (leak, context) in enumerate(_worst_values(contexts, id))
    ]
    chosen = heapq.nsmallest(_WORST, candidates, key=lambda one: (one[0], worst_first(one[1])))
    return [_leak(context, leak) for _, leak, context in sorted(chosen, key=lambda one: worst_first(one[1]))]


def _worst_values(contexts: Sequence[Context], attribute: str) -> list[tuple[Standing, Context]]:
    leaks = [(leak, one) for one in contexts for leak in one.board.attribute(attribute).leaks[:_WORST]]
    by_fact: dict[tuple[str, str], tuple[Standing, Context]] = {}
    for leak, context in sorted(leaks, key=lambda one: worst_first(one[0])):
        by_fact.setdefault(leak.fact, (leak, context))
    return list(by_fact.values())


def _leak(context: Context, leak: Standing) -> Leak:
    board, spread = context.board, leak.spread
    told = spread.told & ~OPERATOR
    items = telling_items(board, leak.fact, ~OPERATOR)
    return Leak(
        fact=words.fact_label(leak.fact),
        site=context.site,
        exposure=leak.exposure,
        level=words.level(severity_of(context, leak)),
        sureness=words.sureness(leak.fact[0], spread.confidence if told else spread.reach, bool(told)),
        audience=words.group_label(told or spread.suspecting, board.viewers),
        item_count=len(items),
        example=excerpt(board, items[0], leak.fact) if items else None,
        violation=breach_of(context, leak),
    )


def all_accounts(contexts: Sequence[Context]) -> AllAccounts:
    accounts = []
    for context in contexts:
        alone = summary([context])
        accounts.append(
            AccountScore(
                site=context.site,
                site_label=context.site_facts.label,
                name=context.account.handle or context.account.name if context.account else "",
                exposure=alone.exposure,
                level=alone.level,
                privacy_quotient=published(context.board).privacy_quotient,
            )
        )
    total = sum(account.privacy_quotient for account in accounts)
    return AllAccounts(summary=summary(contexts), accounts=accounts, total_privacy_score=total)


def published_scores(context: Context, page: Paging) -> PublishedScores:
    scores, posts = published(context.board), leakage(context.board)
    order = sorted(posts, key=posts.__getitem__, reverse=True)
    return PublishedScores(
        privacy_score=scores.privacy_score,
        privacy_quotient=scores.privacy_quotient,
        maximum=scores.maximum,
        privacy_index=scores.privacy_index,
        leakage=[PostLeakage(excerpt=excerpt(context.board, id), leakage=posts[id]) for id in page.of(order)],
        leaking_posts=len(posts),
    )
