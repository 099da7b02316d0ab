"""Fits the Big Five word weights, and prints how they do on people held out of training.

python -m training.profile.personality SHARED
"""

import csv
import json
import sys
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from training.profile.everyday import everyday_posts
from whosees.inference.personality import FEWEST_WORDS, WEIGHTS, Trait
from whosees.inference.phrases import folded

# The survey's column for each trait, and whether it runs the same way.
COLUMNS = {
    "extraversion": ("extrovert.x", 1),
    "agreeableness": ("agreeable.x", 1),
    "conscientiousness": ("conscientious.x", 1),
    "emotional_stability": ("neurotic.x", -1),
    "openness": ("open.x", 1),
}
EVERYDAY_WORDS = 1_000


def people(shared: Path) -> tuple[list[str], list[list[float]]]:
    """All that each person wrote, in however many chats, and their own survey answers."""
    speakers, answers, said = {}, {}, defaultdict(list)
    with (shared / "data/persuasion/full_info.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            speakers[row["B2"], row["B4"]] = row["B3"]
            if all(row[column] for column, _ in COLUMNS.values()):
                answers[row["B3"]] = [sign * float(row[column]) for column, sign in COLUMNS.values()]
    with (shared / "data/persuasion/full_dialog.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            said[speakers[row["B2"], row["B4"]]].append(row["Unit"])
    return [" ".join(said[person]) for person in answers], list(answers.values())


def main(shared: Path) -> None:
    texts, answers = people(shared)
    # The chats are all about one charity. Keeping to everyday words keeps its vocabulary out.
    everyday = Counter(word for post in everyday_posts(shared) for word in folded(post))
    words = sorted(word for word, _ in everyday.most_common(EVERYDAY_WORDS))
    counts = CountVectorizer(analyzer=folded, vocabulary=words).transform(texts).toarray()
    enough = counts.sum(axis=1) >= FEWEST_WORDS
    shares, scores = counts[enough] / counts[enough].sum(axis=1, keepdims=True), np.array(answers)[enough]
    scale = (shares.mean(axis=0) + 1e-3) ** -0.5
    ridge = Ridge(alpha=30)
    held_out = cross_val_predict(ridge, shares * scale, scores, cv=KFold(10, shuffle=True, random_state=0))
    weights = (ridge.fit(shares * scale, scores).coef_ * scale).T.round(3)
    traits = {}
    for name, guess, truth, fitted in zip(COLUMNS, held_out.T, scores.T, (shares @ weights).T, strict=True):
        lean = guess - np.median(guess)
        margin = np.median(abs(lean))
        right = ((lean > 0) == (truth > truth.mean()))[abs(lean) > margin]
        traits[name] = Trait(*(round(float(x), 3) for x in (np.median(fitted), margin, right.mean())))
        correlation = np.corrcoef(guess, truth)[0, 1]
        print(
            f"{name}: r {correlation:.2f}, {right.mean():.2f} right, for {len(right)} of {len(truth)} people"
        )
    saved = {
        "traits": {n: asdict(t) for n, t in traits.items()},
        "words": dict(zip(words, weights.tolist(), strict=True)),
    }
    WEIGHTS.write_text(json.dumps(saved, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
