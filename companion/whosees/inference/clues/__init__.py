"""Faint hints in each post, which give something away only as they add up."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain

from whosees.inference.clues.ages import as_band_today, dated_hints
from whosees.inference.clues.cues import CLAIMED, Hint
from whosees.inference.clues.lexicon import phrase_book, task_book
from whosees.inference.clues.sentences import own_sentences
from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding
from whosees.model.items import Item

_FAINTEST = 0.012
_VALUES_PER_ATTRIBUTE = 4


class Clues:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        if not presence.wants_clues:
            return
        today = datetime.now(UTC).year
        for item in presence.items:
            is_own_text = item.kind in ("post", "comment") or item.field == "bio"
            if is_own_text and item.id not in presence.unreadable:
                yield from _clues_in(item, today)


def _clues_in(item: Item, today: int) -> Iterator[Finding]:
    written = item.created_at.year if item.created_at else today
    # For each attribute and value, the weight and place of each distinct phrase: repeating one adds nothing.
    seen: dict[str, dict[str, dict[str, tuple[float, tuple[int, int]]]]] = defaultdict(
        lambda: defaultdict(dict)
    )
    for raw, (start, end) in _hints_in(item.text, written):
        hint = as_band_today(raw, written, today)
        phrases, phrase = seen[hint.attribute][hint.value], item.text[start:end].casefold()
        if hint.weight > phrases.get(phrase, (0,))[0]:
            phrases[phrase] = (hint.weight, (start, end))
    for attribute, values in seen.items():
        clues = []
        for value, phrases in values.items():
            ranked = sorted(phrases.values(), reverse=True)[:4]
            weight = min(CLAIMED, sum(weight / rank**0.5 for rank, (weight, _) in enumerate(ranked, 1)))
            if weight >= _FAINTEST:
                clues.append(Finding(attribute, value, weight, item.id, *ranked[0][1], strength="clue"))
        yield from sorted(clues, key=lambda clue: -clue.confidence)[:_VALUES_PER_ATTRIBUTE]


def _hints_in(text: str, written: int) -> Iterator[tuple[Hint, tuple[int, int]]]:
    book, tasks = phrase_book(), task_book()
    for sentence in own_sentences(text):
        phrases = ((start, end, book.meanings[key]) for start, end, key in book.find(sentence.words))
        for start, end, cues in chain(phrases, tasks.find(sentence.words)):
            ownership = sentence.ownership(start, end)
            weights: dict[tuple[str, str], float] = defaultdict(float)
            for cue in cues:
                for attribute, value, weight in cue.hints(sentence, start, end):
                    weights[attribute, value] += weight * ownership
            yield from ((Hint(*fact, weight), sentence.span(start, end)) for fact, weight in weights.items())
        for hint, start, end in dated_hints(sentence.words, written):
            yield (
                hint._replace(weight=hint.weight * sentence.ownership(start, end)),
                sentence.span(start, end),
            )
