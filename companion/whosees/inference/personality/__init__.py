"""A weak guess at the Big Five from the words that the user favours."""

import heapq
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whosees.inference.mechanism import Presence
from whosees.inference.phrases import folded
from whosees.model.findings import Finding

WEIGHTS = Path(__file__).with_name("weights.json")
FEWEST_WORDS = 100
_LATEST_POSTS = 500
_LONGEST_POST = 2_000
_SUPPORTING_POSTS = 3


@dataclass(frozen=True, slots=True)
class Trait:
    centre: float
    """The middle person's mean word weight."""
    margin: float
    """Nearer the centre than this, no guess is made."""
    accuracy: float
    """How often the guess was right for people held out of training."""


@dataclass(frozen=True, slots=True)
class Model:
    traits: dict[str, Trait]
    rows: dict[str, int]
    weights: NDArray[np.float64]
    """Words by traits."""


@cache
def shipped_model() -> Model:
    saved = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    traits = {name: Trait(**row) for name, row in saved["traits"].items()}
    rows = {word: row for row, word in enumerate(saved["words"])}
    return Model(traits, rows, np.array(list(saved["words"].values())))


class Personality:
    per_item = False

    def infer(self, presence: Presence) -> Iterator[Finding]:
        own = (i for i in presence.items if i.kind in ("post", "comment") and i.id not in presence.unreadable)
        latest = heapq.nlargest(
            _LATEST_POSTS, own, key=lambda i: i.created_at.timestamp() if i.created_at else 0
        )
        model = shipped_model()
        known = [_known_words(item.text, model) for item in latest]
        lengths = np.array([len(rows) for rows in known])
        if lengths.sum() < FEWEST_WORDS:
            return
        sums = np.array([model.weights[rows].sum(axis=0) for rows in known])
        for column, (name, trait) in enumerate(model.traits.items()):
            pulls = sums[:, column] - trait.centre * lengths
            lean = pulls.sum() / lengths.sum()
            if abs(lean) > trait.margin:
                strongest = np.argsort(-pulls * lean)[:_SUPPORTING_POSTS]
                first, *rest = (latest[i].id for i in strongest if pulls[i] * lean > 0)
                value = "high" if lean > 0 else "low"
                yield Finding(name, value, trait.accuracy, first, strength="clue", also_needs=tuple(rest))


def _known_words(text: str, model: Model) -> Sequence[int]:
    return [model.rows[word] for word in folded(text[:_LONGEST_POST]) if word in model.rows]
