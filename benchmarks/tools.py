"""What the benchmarks of the interfaces share."""

import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path


def real_texts(shared: Path) -> list[str]:
    """Reddit comments, two to a post, for about the length of a post."""
    lines = (shared / "data/goemotions-train.tsv").read_text(encoding="utf-8").splitlines()
    comments = [line.split("\t")[0] for line in lines]
    return [f"{one} {other}" for one, other in zip(comments[::2], comments[1::2], strict=False)]


def milliseconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def show(what: str, times: Sequence[float]) -> None:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"  {what:58} median {statistics.median(times):6.1f} ms   p95 {slow:6.1f} ms", flush=True)
