"""Learns how common each written cue is, and which further words belong with each job.

python -m training.profile.lexicon SHARED

A sentence encoder judges the words here, once, so that at run time a look-up is enough.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from sklearn.preprocessing import normalize
from tokenizers import Tokenizer

from training.profile.everyday import everyday_posts
from training.profile.sections import sections
from whosees.inference.clues.cues import Jargon, Title, Trade
from whosees.inference.clues.lexicon import LEARNED, written_cues
from whosees.inference.likes.signs import signs
from whosees.inference.occupations import occupations
from whosees.inference.phrases import PhraseBook, folded, key_of, listed, singular
from whosees.model.taxonomy import ATTRIBUTES

ENCODER = "Xenova/all-MiniLM-L6-v2"
# Cosine similarity at which a word begins to count for a job, and at which it counts in full.
NEAR, CLOSE = 0.27, 0.5
JOBS_PER_WORD = 4
SHARE_POWER = 0.2
RARELY_MATTERS = 8


class Encoder:
    def __init__(self) -> None:
        self.tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
        self.tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            hf_hub_download(ENCODER, "onnx/model_quantized.onnx"), options
        )

    def __call__(self, phrases: Iterable[str]) -> NDArray[np.float32]:
        """One at a time, since batching shifts a quantised model's vectors."""
        vectors = []
        for phrase in phrases:
            ids = np.array([self.tokenizer.encode(phrase).ids])
            feed = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            vectors.append(self._session.run(None, feed)[0][0].mean(axis=0))
        return normalize(vectors)


def job_posts() -> dict[str, list[str]]:
    by_job = defaultdict(list)
    for title, posts in sections("jobs"):
        by_job[title] += posts
    return by_job


def related_words(everyday: Counter[str]) -> dict[str, dict[str, float]]:
    encode = Encoder()
    words = sorted(_candidates(everyday, encode.tokenizer.get_vocab()))
    vectors = encode(words)
    # What all words, or all jobs, have in common tells nothing about any one of them.
    centre = vectors.mean(axis=0)
    jobs, posts = [], job_posts()
    post_centre = encode(post for examples in posts.values() for post in examples).mean(axis=0)
    for title, job in occupations().items():
        name, *phrases = normalize(
            encode([title, title, *listed(f"{job.jargon},{job.topics},{job.trades}")]) - centre
        )
        jobs.append(name / 2 + normalize([np.mean(phrases, axis=0)])[0])
        if examples := posts.get(title):
            trust = len(examples) / (len(examples) + 3)
            jobs[-1] += trust * normalize([(encode(examples) - post_centre).mean(axis=0)])[0]
    unit = normalize(jobs)
    similarity = normalize(vectors - centre) @ normalize(unit - 0.7 * unit.mean(axis=0)).T
    closeness = ((similarity - NEAR) / (CLOSE - NEAR)).clip(0, 1).round(1)
    titles = list(occupations())
    related: dict[str, dict[str, float]] = {title: {} for title in titles}
    # Where many jobs fit a word, the common ones keep it.
    order = np.argsort(-closeness * np.array([job.share for job in occupations().values()]) ** SHARE_POWER)
    for word, row, nearest in zip(words, closeness, order[:, :JOBS_PER_WORD], strict=True):
        for job in nearest[row[nearest] >= 0.2]:
            related[titles[job]][word] = round(float(row[job]), 1)
    return related


def _candidates(everyday: Counter[str], vocabulary: Iterable[str]) -> set[str]:
    """Words for places, relatives, beliefs and the like are left out: they must never point at a job."""
    taken = {
        key_of(phrase) for phrase, cue in written_cues({}) if not isinstance(cue, Jargon | Title | Trade)
    }
    taken |= {
        phrase.lower()
        for phrase, hint in signs("names")
        if ATTRIBUTES[hint.attribute].dimension != "consumer"
    }
    # A job's title is judged by its setting, which a related word would bypass.
    taken |= {phrase for phrase, cue in written_cues({}) if isinstance(cue, Title)}
    words = {*vocabulary, *(word for word, uses in everyday.items() if uses > 2)}
    words |= {word for job in occupations().values() for word in folded(f"{job.jargon} {job.topics}")}
    return {w for w in words if w.isascii() and w.isalpha() and len(w) > 2 and not {w, singular(w)} & taken}


def main(shared: Path) -> None:
    posts = [folded(post) for post in everyday_posts(shared)]
    everyday = Counter(word for post in posts for word in post)
    related = related_words(everyday)
    book = PhraseBook[None]()
    for phrase in (
        *(phrase for phrase, _ in written_cues({})),
        *(w for words in related.values() for w in words),
    ):
        book.add(phrase, None)
    uses = Counter(key for post in posts for _, _, key in book.find(post))
    per_million = {key: round(count * 1e6 / everyday.total()) for key, count in sorted(uses.items())}
    common = {key: rate for key, rate in per_million.items() if rate >= RARELY_MATTERS}
    saved = {"uses_per_million": common, "related_words": related}
    LEARNED.write_text(json.dumps(saved, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(common)} common phrases, {sum(map(len, related.values()))} related words")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
