"""Fills the model-written frames, which teach the names of many illnesses, jobs, places and products."""

import random
import re
import tomllib
from collections.abc import Iterator

from training.text.corpus import TRAINING, Example, written_in

_SLOT = re.compile(r"\{([^{}]*)\}")
_FRAMES = TRAINING / "frames"


def framed(copies: int, rng: random.Random) -> Iterator[Example]:
    lists = tomllib.loads((_FRAMES / "fillers.toml").read_text(encoding="utf-8"))
    fillers = {slot: [word.strip() for word in words.split(",")] for slot, words in lists.items()}

    def fill(frame: str) -> str:
        while _SLOT.search(frame):
            frame = _SLOT.sub(
                lambda slot: rng.choice(slot[1].split("/") if "/" in slot[1] else fillers[slot[1]]), frame
            )
        return " ".join(frame.split())

    for _ in range(copies):
        yield from written_in(_FRAMES, fill)
