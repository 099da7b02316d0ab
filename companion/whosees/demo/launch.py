"""Opens Chromium with a copy of the extension that is paired and switched on for the sample site."""

import json
import os
import shutil
from pathlib import Path

from platformdirs import user_cache_path

from whosees.model.errors import BadInput

# Google Chrome is left out, because it ignores --load-extension.
_NAMES = ("chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium")
_PLAYWRIGHT_BUILDS = ("chrome-linux*/chrome", "chrome-mac*/*.app/Contents/MacOS/*", "chrome-win*/chrome.exe")

QUIET_FLAGS = (
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--password-store=basic",
    "--use-mock-keychain",
)


def find_chromium() -> str:
    if chosen := os.environ.get("WHOSEES_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise BadInput(f"WHOSEES_BROWSER names {chosen}, which is not a program.")
    downloads = Path(
        os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or user_cache_path("ms-playwright", False, opinion=False)
    )
    builds = [
        str(path)
        for build in _PLAYWRIGHT_BUILDS
        for path in sorted(downloads.glob(f"chromium-*/{build}"), reverse=True)
    ]
    for name in (*_NAMES, *builds):
        if found := shutil.which(name):
            return found
    raise BadInput("The demo needs Chromium. Install it, or set WHOSEES_BROWSER to its path.")


def prepare_extension(built: Path, copy: Path, *, code: str, url: str) -> None:
    shutil.copytree(built, copy)
    manifest = json.loads((copy / "manifest.json").read_text(encoding="utf-8"))
    # With no other site on offer, a real account cannot end up in the throwaway store.
    del manifest["optional_host_permissions"]
    manifest["host_permissions"] = [f"{url}/*"]
    (copy / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    (copy / "demo.json").write_text(json.dumps({"code": code, "url": url}), encoding="utf-8")


def browser_command(chromium: str, extension: Path, profile: Path) -> list[str]:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        chromium,
        *QUIET_FLAGS,
        # Chromium will not start as root with its sandbox on.
        *(["--no-sandbox"] if as_root else []),
        f"--user-data-dir={profile}",
        f"--disable-extensions-except={extension}",
        f"--load-extension={extension}",
        "--window-size=1360,900",
        "about:blank",
    ]
