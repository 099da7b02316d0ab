"""Runs the trained model, which marks the words where an author discloses something."""

import gzip
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from whosees.inference.text.windows import Window, windows

WEIGHTS = Path(__file__).parent / "weights"

# Chosen on the development split, where it halves the work and costs 0.01 of recall.
GATE = 0.3
# A span runs on while its tokens score this share of its best one.
_SPAN_SHARE = 0.4


class Tag(NamedTuple):
    attribute: str
    confidence: float
    start: int
    end: int
    value: str
    """The likeliest of the values that the model knows. Empty when the words name some other."""
    value_confidence: float


class Tagger:
    def __init__(self, folder: Path = WEIGHTS, gate: float = GATE) -> None:
        self._gate = gate
        self._lower, self._upper = _session(folder / "lower.onnx.gz"), _session(folder / "upper.onnx.gz")
        self._tokenizer = Tokenizer.from_str(
            gzip.decompress((folder / "tokenizer.json.gz").read_bytes()).decode()
        )
        labels = json.loads((folder / "labels.json").read_bytes())
        self._attributes: list[str] = labels["tags"]
        self._values: dict[str, dict[str, int]] = {attribute: {} for attribute in self._attributes}
        for column, (attribute, value) in enumerate(labels["values"]):
            self._values[attribute][value] = column

    def tag(self, text: str, least: float, *, incidental: bool = False) -> Iterator[Tag]:
        """Every span that reaches the confidence `least`: about its author, or else about "@you"."""
        voice = np.array([incidental], dtype=np.int64)
        # One window a call: int8 scales are shared within a batch, so neighbours would shift its scores.
        for window in windows(text, self._tokenizer):
            hidden, gate = self._lower.run(
                None, {"ids": np.array([window.ids], dtype=np.int64), "voice": voice}
            )
            if gate[0, 1:-1].max() >= self._gate:
                scores, values = (out[0, 1:-1] for out in self._upper.run(None, {"hidden": hidden}))
                for column in np.flatnonzero(scores.max(axis=0) >= least):
                    yield from self._spans(window, self._attributes[column], scores[:, column], values, least)

    def _spans(
        self,
        window: Window,
        attribute: str,
        scores: NDArray[np.float32],
        values: NDArray[np.float32],
        least: float,
    ) -> Iterator[Tag]:
        left: list[float] = scores.tolist()
        while (best := max(left)) >= least:
            first = last = left.index(best)
            while first > 0 and (left[first - 1] >= _SPAN_SHARE * best or _same_word(window, first)):
                first -= 1
            while last + 1 < len(left) and (
                left[last + 1] >= _SPAN_SHARE * best or _same_word(window, last + 1)
            ):
                last += 1
            logits = scores[first : last + 1] @ values[first : last + 1] / scores[first : last + 1].sum()
            yield Tag(attribute, best, *window.span(first, last), *self._value(attribute, logits))
            # The tokens on either side are this span's fading edge, not a new one.
            for token in range(max(0, first - 2), min(len(left), last + 3)):
                if first <= token <= last or left[token] < 0.5:
                    left[token] = 0

    def _value(self, attribute: str, logits: NDArray[np.float32]) -> tuple[str, float]:
        known = self._values[attribute]
        if not known:
            return "", 0.0
        rivals = logits[list(known.values())]
        return list(known)[rivals.argmax()], float(1 / np.exp(rivals - rivals.max()).sum())


def _same_word(window: Window, token: int) -> bool:
    """Whether this token carries on the word of the one before."""
    start = window.offsets[token][0]
    pair = window.plain.text[start - 1 : start + 1]
    return window.offsets[token - 1][1] == start and pair.replace("'", "a").isalnum()


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # A window is too little work to share between threads.
    options.intra_op_num_threads = 1
    # The graphs are fused already, and the runtime's own fusion of layer norms is slower.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    onnxruntime.disable_telemetry_events()
    # A session made from bytes would keep them for life.
    with TemporaryDirectory() as folder:
        unpacked = Path(folder, path.stem)
        with gzip.open(path) as packed, unpacked.open("wb") as file:
            shutil.copyfileobj(packed, file)
        return onnxruntime.InferenceSession(unpacked, options, ["CPUExecutionProvider"])
