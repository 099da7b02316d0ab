"""Drawing in a terminal, where a post's text must not be able to give commands."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.text import Text

from whosees.advice.plain_text import plain
from whosees.advice.views import ExposureLevel, TextPiece

TONES: dict[ExposureLevel, str] = {
    "serious": "bold red",
    "mild": "yellow",
    "nothing": "green",
    "pending": "dim",
    "not_checked": "dim",
}

_WIDEST = 100


def console(*, stderr: bool = False) -> Console:
    # A post can hold characters that this terminal has no way to show.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, _WIDEST)
    return made


def styled(text: str, style: str = "") -> Text:
    return Text(plain(text), style)


def print_indented(screen: Console, line: Text | str, indent: int = 0) -> None:
    for piece in (styled(line) if isinstance(line, str) else line).wrap(screen, screen.width - indent):
        piece.rstrip()
        screen.print(Text(" " * indent) + piece)


def quoted(pieces: Iterable[TextPiece]) -> Text:
    return Text.assemble("“", *(styled(one.text, "bold underline" * one.highlighted) for one in pieces), "”")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """On standard error, and only where someone is watching."""
    screen = console(stderr=True)
    columns = (TextColumn(label), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)
