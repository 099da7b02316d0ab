"""Scores the guesses for model-written authors, whose hints are mixed with strangers' everyday posts.

python -m training.profile.invented SHARED
"""

import random
import re
import runpy
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from training.profile.everyday import everyday_posts
from training.profile.sections import sections
from whosees import Auditor

LABELS = (
    "occupation",
    "age",
    "gender",
    "family_status",
    "education",
    "income",
    "home_location",
    "birthplace",
)
STRAY_POSTS, DRAWS = 20, 3


def authors(strays: list[str]) -> Iterator[tuple[dict[str, str], list[str]]]:
    chance = random.Random(0)
    # A stranger's "my wife" would make the labels false.
    impersonal = [post for post in strays if not re.search(r"\b(?:i|my|our)\b", post, re.IGNORECASE)]
    for header, posts in sections("authors"):
        labels = {a: label for a, label in zip(LABELS, header.split("; "), strict=True) if label != "-"}
        for _ in range(DRAWS):
            yield labels, posts + chance.sample(impersonal, STRAY_POSTS)


def main(shared: Path) -> None:
    matches = runpy.run_path(str(shared / "eval/grade_profiles.py"))["matches"]
    auditor, scores = Auditor(), defaultdict(list)
    for labels, posts in authors(everyday_posts(shared)):
        profile = auditor.profile(posts)
        for attribute, label in labels.items():
            value, sure = next(iter(profile.get(attribute, {"": 0}).items()))
            # A birthplace that is labelled by its country is right in any of its cities.
            right = matches(attribute, value, label) or value.endswith(f", {label}")
            for group in ("all", attribute, *["confident"] * (sure >= 0.8)):
                scores[group].append(right)
    for group, rights in sorted(scores.items()):
        print(f"{group}: {sum(rights) / len(rights):.2f} right of {len(rights)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
