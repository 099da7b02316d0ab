"""Everyday posts by thousands of unrelated people: what ordinary text looks like."""

import csv
from pathlib import Path


def everyday_posts(shared: Path) -> list[str]:
    """GoEmotions' Reddit comments and WNUT17's tweets."""
    with (shared / "data/goemotions-train.tsv").open(encoding="utf-8", newline="") as file:
        comments = [row[0] for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    tagged = (shared / "data/wnut17-train.conll").read_text(encoding="utf-8").replace("\n\t\n", "\n\n")
    tweets = [" ".join(line.split("\t")[0] for line in tweet.splitlines()) for tweet in tagged.split("\n\n")]
    return comments + tweets
