"""Text cut into plain and highlighted pieces, so that no other part handles offsets."""

from collections.abc import Iterable

from whosees.advice import words
from whosees.advice.views import Excerpt, TextPiece
from whosees.model.findings import Finding
from whosees.model.items import Item
from whosees.score.board import Board
from whosees.score.ledger import Fact

Span = tuple[int, int]

_BEFORE = 80
_LENGTH = 280


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def pieces(text: str, findings: Iterable[Finding], start: int = 0, end: int | None = None) -> list[TextPiece]:
    end = len(text) if end is None else min(end, len(text))
    cuts = [("…" if start else "", False)]
    for left, right in merged((max(one.start, start), min(one.end, end)) for one in findings):
        cuts += [(text[start:left], False), (text[left:right], True)]
        start = right
    cuts.append((text[start:end] + ("…" if end < len(text) else ""), False))
    return [TextPiece(text=cut, highlighted=highlighted) for cut, highlighted in cuts if cut]


def _source(item: Item) -> str:
    match item.kind:
        case "incidental":
            return f"A post by {item.label or 'someone else'}"
        case "field":
            return f"Your profile: {item.label}" if item.label else "Your profile"
        case "like":
            return "Something you like or follow"
        case _:
            return f"Your {item.kind}"


def excerpt(board: Board, item_id: str, fact: Fact | None = None) -> Excerpt:
    """Highlights one fact, or else everything that a badge would show."""
    ledger = board.ledger
    item = ledger.items[item_id]
    findings = [
        one
        for one, _ in ledger.findings_at(item_id)
        if ((one.attribute, one.value) == fact if fact else one.strength != "clue")
    ]
    first = min((one.start for one in findings if one.end > one.start), default=0)
    start = max(min(first - _BEFORE, len(item.text) - _LENGTH), 0)
    if start:
        start = max(start, item.text.find(" ", start, first) + 1)
    seeing = board.viewers.seeing(ledger.channels_of([item_id]))
    return Excerpt(
        item=item_id,
        kind=item.kind,
        source=_source(item),
        pieces=pieces(item.text, findings, start, start + _LENGTH),
        created_at=item.created_at,
        url=item.url,
        audience=words.audience_label(item.audience, seeing, board.viewers),
    )
