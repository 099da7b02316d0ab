"""Puts the built extension and spaCy's English pipeline into the wheel."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        pipeline = root / "companion/whosees/bundled/en_core_web_sm"
        if not pipeline.exists():
            # In a process of its own, because rattler's threads can crash the interpreter as it exits.
            subprocess.run([sys.executable, root / "scripts/fetch_pipeline.py", pipeline], check=True)
        # In a checkout, make builds the extension and knows when it is stale.
        if version != "editable":
            build_extension(root / "extension")


def build_extension(source: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building WhoSees from source needs Node 20 or later. Install it, or use a wheel.")
    if not (source / "node_modules").exists():
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=source, check=True)
    for script in ("build", "build:firefox"):
        subprocess.run([npm, "run", script], cwd=source, check=True)
