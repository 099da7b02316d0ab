"""`whosees audit`: an export is checked in memory, and nothing of it is stored."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from whosees.archives.files import on_disk
from whosees.archives.reading import read_export
from whosees.cli.terminal import console, progress_bar, styled
from whosees.daemon.importing import assume
from whosees.model.errors import BadInput


def run_audit(
    files: Sequence[Path], usual: str | None, *, as_json: bool, html: Path | None, csv: Path | None
) -> None:
    for path in filter(None, (html, csv)):
        _refuse_unwritable(path, files)
    with progress_bar("Reading the export") as advance:
        archive = read_export(on_disk(files), advance)
    assume(archive, usual)

    # Imported only now, so that a wrong file is refused at once.
    from whosees.cli.report import audited
    from whosees.cli.report_data import write_csv, write_json
    from whosees.cli.report_page import report_page
    from whosees.cli.report_terminal import print_report

    with progress_bar("Checking your posts") as advance:
        report = audited(archive, advance)
    if html:
        with _private_file(html, "utf-8") as file:
            file.write(report_page(report))
    if csv:
        # Excel reads UTF-8 only when it is marked.
        with _private_file(csv, "utf-8-sig") as file:
            write_csv(report, file)
    if as_json:
        write_json(report, sys.stdout)
    else:
        print_report(report, console(), has_page=bool(html))
    for path in filter(None, (html, csv)):
        console(stderr=as_json).print(
            styled(f"Wrote {path}. It quotes your posts and is not encrypted, so keep it to yourself."),
            soft_wrap=True,
        )


def _refuse_unwritable(path: Path, export: Sequence[Path]) -> None:
    """Now, and not after a minute of checking."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadInput(f"{path} cannot be written. Name a file in a folder that exists.")
    if path.resolve() in [file.resolve() for file in export]:
        raise BadInput(f"{path} is the export itself. Choose another name for the report.")


@contextmanager
def _private_file(path: Path, encoding: str) -> Iterator[TextIO]:
    try:
        path.touch(mode=0o600)
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from error
