"""Turns examples into tensors."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from training.text.corpus import TAGS, Example
from whosees.inference.text.windows import windows
from whosees.model.taxonomy import ATTRIBUTES

IGNORED = -1
_FEWEST_EXAMPLES = 3
# These are read from the words themselves.
_NAMED = {
    "home_location", "work_location", "favourite_places", "visited_places", "birthplace", "away_from_home",
    "birthday", "street_address", "brands", "children",
}  # fmt: skip


class Encoded(NamedTuple):
    ids: Tensor
    voice: Tensor
    tags: Tensor
    """Token by attribute: 1, 0 or IGNORED."""
    values: Tensor
    """Token by attribute: an index into the value list, or IGNORED."""


def value_list(examples: Sequence[Example]) -> list[tuple[str, str]]:
    """The (attribute, value) pairs common enough to learn. An empty value stands for all the rest."""
    counts = Counter((mark.attribute, mark.value) for example in examples for mark in example.marks)
    pairs = []
    for tag in (tag for tag in TAGS if tag not in _NAMED):
        common = {v for (a, v), n in counts.items() if a == tag and n >= _FEWEST_EXAMPLES and not v.isdigit()}
        pairs += [(tag, value) for value in ATTRIBUTES[tag].values or sorted(common | {""})]
    return pairs


def encode(example: Example, tokenizer: Tokenizer, values: dict[tuple[str, str], int]) -> Iterator[Encoded]:
    for window in windows(example.text, tokenizer):
        spans = [window.span(i, i) for i in range(len(window.offsets))]
        tags = torch.zeros(len(window.ids), len(TAGS), dtype=torch.long)
        chosen = torch.full_like(tags, IGNORED)
        marks = [mark for mark in example.marks if mark.attribute in TAGS]
        for mark in marks:
            if mark.arguable:
                tags[:, TAGS.index(mark.attribute)] = IGNORED
        for mark in marks:
            inside = [i for i, (start, end) in enumerate(spans, 1) if start < mark.end and end > mark.start]
            column = TAGS.index(mark.attribute)
            if not mark.arguable:
                tags[inside, column] = 1
            other = values.get((mark.attribute, ""), IGNORED)
            chosen[inside, column] = values.get((mark.attribute, mark.value), other)
        tags[[0, -1]] = IGNORED
        yield Encoded(torch.tensor(window.ids), torch.tensor([int(example.incidental)]), tags, chosen)


def batches(rows: list[Encoded], tokens: int, rng: random.Random) -> list[Encoded]:
    """Rows of like length go together, since padding costs as much as text."""
    groups: list[list[Encoded]] = [[]]
    for row in sorted(rows, key=lambda row: len(row.ids) + 3 * rng.random()):
        if len(row.ids) * len(groups[-1]) > tokens:
            groups.append([])
        groups[-1].append(row)
    rng.shuffle(groups)
    return [
        Encoded(*(
            pad_sequence(list(column), batch_first=True, padding_value=padding)
            for column, padding in zip(zip(*group, strict=True), (0, 0, IGNORED, IGNORED), strict=True)
        ))
        for group in groups
    ]  # fmt: skip
