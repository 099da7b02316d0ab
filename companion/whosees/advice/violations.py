"""Facts that reach people who should not know them."""

from whosees.advice import words
from whosees.advice.context import Context
from whosees.advice.evidence import telling_items
from whosees.advice.excerpts import excerpt
from whosees.advice.queries import Paging
from whosees.advice.views import Violation, ViolationPage, WishBreach
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES, TOPICS
from whosees.score.board import Standing

_EXAMPLES = 3


def unwanted(context: Context, attribute: str) -> int:
    """A weak guess breaks no wish."""
    return 0 if words.is_weak(attribute) else context.unwanted(ATTRIBUTES[attribute].topic)


def severity_of(context: Context, leak: Standing) -> float:
    """As on a badge, a fact that reaches even one wrong person counts in full."""
    return leak.sensitivity if leak.spread.told & unwanted(context, leak.fact[0]) else leak.severity


def violating(context: Context) -> list[Standing]:
    return [
        leak
        for id in ATTRIBUTES
        if (viewers := unwanted(context, id))
        for leak in context.board.attribute(id).leaks
        if leak.spread.knowing & viewers
    ]


def breach_of(context: Context, leak: Standing) -> WishBreach | None:
    attribute = leak.fact[0]
    if not unwanted(context, attribute):
        return None
    return context.breach(attribute, leak.spread.told) or context.breach(
        attribute, leak.spread.knowing, "Hints at"
    )


def violations(context: Context, page: Paging) -> ViolationPage:
    found = sorted(violating(context), key=lambda leak: (-leak.sensitivity, -leak.exposure, leak.fact))
    leaking = {ATTRIBUTES[id].topic for id in ATTRIBUTES if context.board.attribute(id).leaks}
    if found:
        sentence = f"{words.count_of(len(found), 'fact')} can reach people you would not tell."
    elif context.wishes or context.never:
        sentence = "Nothing found so far reaches people you would not tell."
    else:
        sentence = (
            "Answer a few questions on who may know what, and WhoSees will check your posts against them."
        )
    return ViolationPage(
        violations=[row for leak in page.of(found) if (row := _violation(context, leak))],
        total=len(found),
        sentence=sentence,
        unasked_topics=[
            one.label for id, one in TOPICS.items() if id in leaking and id not in context.wishes
        ],
    )


def _violation(context: Context, leak: Standing) -> Violation | None:
    breach = breach_of(context, leak)
    if breach is None:
        return None
    viewers = unwanted(context, leak.fact[0])
    told = bool(leak.spread.told & viewers)
    items = telling_items(context.board, leak.fact, viewers)
    return Violation(
        fact=words.fact_label(leak.fact),
        level=words.level(leak.sensitivity if told else leak.exposure),
        sureness=words.sureness(leak.fact[0], leak.spread.confidence if told else leak.spread.reach, told),
        breach=breach,
        items=[excerpt(context.board, id, leak.fact) for id in items[:_EXAMPLES]],
        item_count=len(items),
    )


def topics_of_form(item: Item) -> list[str]:
    """The wizard's topics that cover a post for what it is, whatever it says."""
    if item.kind != "post":
        return []
    return ["status_updates", "photos"] if item.pictures else ["status_updates"]


def exposing_items(context: Context, topic: str) -> set[str]:
    """Those that show a topic to someone who should not know it."""
    board, viewers = context.board, context.unwanted(topic)
    by_content = {
        item
        for leak in violating(context)
        if ATTRIBUTES[leak.fact[0]].topic == topic
        for item in telling_items(board, leak.fact, viewers)
    }
    by_form = (id for id, item in board.ledger.items.items() if topic in topics_of_form(item))
    return by_content | {
        id for id in by_form if board.viewers.seeing(board.ledger.channels_of([id])) & viewers
    }


def troubling_posts(context: Context) -> list[str]:
    """The user's own posts that give away something serious or unwanted, worst first."""
    board = context.board
    unwanted_facts = {leak.fact for leak in violating(context)}
    leaks = [leak for id in ATTRIBUTES for leak in board.attribute(id).leaks]
    troubling = [
        leak
        for leak in leaks
        if leak.fact in unwanted_facts or (leak.spread.knowing and words.level(leak.sensitivity) == "serious")
    ]
    items = (
        item
        for leak in sorted(troubling, key=lambda leak: -leak.exposure)
        for item in telling_items(board, leak.fact, board.viewers.everyone)
    )
    return [id for id in dict.fromkeys(items) if board.ledger.items[id].kind in ("post", "comment")]
