"""Time and memory of `whosees audit` on a large export, and badges while it is imported.

    python -m benchmarks.archives ../shared [--posts 50000] [--gigabytes 5]

The posts are drawn from data/posts-real.jsonl, each made different by a number. The media are zeros in a
sparse file, so the export takes little room on disk.
"""

import argparse
import base64
import io
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.archives import exports as make
from tests.companion_process import CompanionProcess, until
from whosees.daemon.client import Client, Credentials, open_client

PHOTO_BYTES = 500_000
BROWSED = {"site": "mastodon", "id": "7@social.example"}


class SparseFile(io.FileIO):
    def write(self, data):
        if len(data) > 4_096 and data.count(0) == len(data):
            self.seek(len(data), os.SEEK_CUR)
            return len(data)
        return super().write(data)


def build(path: Path, texts: list[str], posts: int, gigabytes: float) -> None:
    chance = random.Random(0)
    rows = [make.facebook_post(f"{chance.choice(texts)} #{n}", make.NOON - n * 6_007) for n in range(posts)]
    pictures = [make.jpeg(place) for place in (make.LEEDS, make.YORK, make.LISBON)]
    with SparseFile(path, "w") as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in make.facebook(rows).items():
            archive.writestr(name, content, zipfile.ZIP_DEFLATED)
        for number in range(int(gigabytes * 1e9 / PHOTO_BYTES)):
            with archive.open(f"your_facebook_activity/posts/media/{number}.jpg", "w") as photo:
                photo.write(chance.choice(pictures))
                photo.write(bytes(PHOTO_BYTES))


def audit(path: Path) -> float:
    started = time.perf_counter()
    with path.with_suffix(".json").open("w+") as output:
        process = subprocess.Popen([sys.executable, "-m", "whosees", "audit", path, "--json"], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        output.seek(0)
        report = json.load(output)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"audit of {report['posts']:,} posts in {path.stat().st_size / 1e9:.1f} GB: {seconds:.1f} s, "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {megabytes:.0f} MB, "
        f"{len(report['findings']):,} findings"
    )
    return seconds


def drop(client: Client, path: Path) -> None:
    """What the dashboard does."""
    state, sent = client.call("import_open", files=[{"path": path.name, "size": path.stat().st_size}]), 0
    with path.open("rb") as file:
        while not state["preview"]:
            data = None
            if wanted := state["wanted"]:
                file.seek(wanted["start"])
                data, sent = base64.b64encode(file.read(wanted["length"])).decode(), sent + wanted["length"]
            state = client.call("import_step", job=state["job"], data=data)
    print(f"the companion asked for {sent / 1e6:.0f} MB of the file")
    client.call("import_confirm", job=state["job"], destination=state["preview"]["destinations"][0]["key"])


def badges_beside_imports(folder: Path, path: Path) -> None:
    with (
        CompanionProcess(folder) as companion,
        open_client(Credentials.of_code(companion.printed_code())) as client,
        open_client(Credentials.of_code(companion.new_code())) as dashboard,
        ThreadPoolExecutor(1) as pool,
    ):
        posts = [
            {"id": str(n), "created_at": f"2024-05-01T12:00:{n:02}Z", "text": make.PHONE} for n in range(20)
        ]
        client.deliver(1, {"type": "observed", "account": BROWSED, "observation": {"posts": posts}})

        def badges() -> list[dict]:
            return client.call("badges", account=BROWSED, posts=[post["id"] for post in posts])["badges"]

        def measure(name: str, *work) -> None:
            job, waits, began = pool.submit(*work), [], time.perf_counter()
            while not job.done():
                started = time.perf_counter()
                badges()
                waits.append(1_000 * (time.perf_counter() - started))
                time.sleep(0.05)
            job.result()
            cuts = statistics.quantiles(waits, n=20)
            print(
                f"20 badges {name} ({time.perf_counter() - began:.0f} s): median {cuts[9]:.1f} ms, "
                f"95th percentile {cuts[18]:.1f} ms, longest {max(waits):.0f} ms"
            )

        until(lambda: all(badge["level"] != "pending" for badge in badges()))
        measure("at rest", time.sleep, 5)
        measure(
            "during `whosees import`", lambda: companion.run("import", str(path), "--yes").check_returncode()
        )
        measure("while its posts are checked", time.sleep, 15)
        client.call("erase", account=client.call("home")["accounts"][1]["key"])
        measure("during a drop on the dashboard", drop, dashboard, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--posts", type=int, default=50_000)
    parser.add_argument("--gigabytes", type=float, default=5)
    options = parser.parse_args()
    lines = (options.shared / "data/posts-real.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"] for line in lines]
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small.zip"), Path(scratch, "large.zip")
        build(small, texts, options.posts // 10, options.gigabytes / 10)
        build(large, texts, options.posts, options.gigabytes)
        print(f"ten times the posts took {audit(large) / audit(small):.1f} times as long")
        badges_beside_imports(Path(scratch), large)


if __name__ == "__main__":
    main()
