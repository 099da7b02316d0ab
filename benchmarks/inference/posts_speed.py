"""Speed and memory of checking posts, beside Presidio. Needs `pip install presidio-analyzer`.

python -m benchmarks.inference.posts_speed SHARED
"""

import argparse
import json
import resource
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from whosees import Auditor
from whosees.model.paths import ENGLISH_PIPELINE
from whosees.model.records import MAX_TEXT

ROUNDS = 5
FILLINGS = {
    "prose": "It rained all day and the bus was late again. ",
    "disclosures": "I love my old Subaru and I work at Acme. ",
    "one word": "ab",
    "punctuation": "!?.,",
    "digits": "1234 5678 ",
    "phone numbers": "call me +44 20 7946 0958, ",
    "at signs": "a.b@c at d dot ",
    "addresses": "I live at 1 Elm Street ",
    "emoji": "🎉🇬🇧👩",
    "blank": " \n",
}


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def presidio() -> Callable[[list[str]], object]:
    import spacy
    import tldextract
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    # By default it would fetch a list of domain endings.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())
    pipeline = SpacyNlpEngine()
    pipeline.nlp = {"en": spacy.load(ENGLISH_PIPELINE)}
    analyzer = AnalyzerEngine(nlp_engine=pipeline)
    return lambda texts: [analyzer.analyze(text, "en") for text in texts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    data = parser.parse_args().shared / "data"
    real, written = (
        [json.loads(line)["text"] for line in (data / name).read_text(encoding="utf-8").splitlines()]
        for name in ("posts-real.jsonl", "posts-written.jsonl")
    )
    check = Auditor().check
    drafts = [1000 * cpu_seconds(partial(check, [text])) for text in real + written]
    p95 = statistics.quantiles(drafts, n=20)[-1]
    print(f"One draft: median {statistics.median(drafts):.1f} ms, p95 {p95:.1f} ms")

    for name, filling in FILLINGS.items():
        tenth, whole = (
            cpu_seconds(partial(check, [(filling * size)[:size]])) for size in (MAX_TEXT // 10, MAX_TEXT)
        )
        print(f"{name}: {tenth:.2f} s for 10,000 characters, {whole:.2f} s for 100,000")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (on Linux)")

    peer = presidio()
    peer(real[:20])
    rounds = [[len(real) / cpu_seconds(partial(run, real)) for run in (check, peer)] for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"Real posts per CPU second: {ours:.0f}, Presidio {theirs:.0f}, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
