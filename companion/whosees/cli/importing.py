"""`whosees import`. It writes to the store itself, and a running companion notices."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from rich.console import Console

from whosees.advice.plain_text import plain
from whosees.archives.files import on_disk
from whosees.archives.reading import read_export
from whosees.cli.terminal import console, progress_bar, styled
from whosees.daemon.importing import Destination, ExportPreview, outcome, preview, start_import
from whosees.model.errors import BadInput
from whosees.model.paths import data_home
from whosees.store.store import open_store

# The companion waits while a step holds the store, so steps are short and leave it room.
_STEP_SECONDS = 0.03
_REST_SECONDS = 0.012


def run_import(files: Sequence[Path], usual: str | None, *, yes: bool, account: str | None) -> None:
    with progress_bar("Reading the export") as advance:
        archive = read_export(on_disk(files), advance)
    screen = console()
    with open_store(data_home()) as store:
        shown = preview(store, archive)
        screen.print(styled(shown.title, "bold"), styled(f"It holds {shown.contents}."), sep="\n")
        if shown.skipped_sentence:
            screen.print(styled(shown.skipped_sentence, "yellow"))
            screen.print(*(styled(f"  {line}") for line in shown.skipped), sep="\n", soft_wrap=True)
        choices = _narrowed(shown.destinations, account)
        destination = choices[0] if yes else _confirmed(screen, choices)
        if destination is None:
            screen.print("Nothing was added.")
            return
        unanswered = bool(shown.audiences) and not (usual or destination.usual_audience)
        if unanswered and not yes:
            usual = _usual_audience(screen, shown)
        saving = start_import(store, archive, destination.key, usual)
        with progress_bar("Saving") as advance, closing(saving.steps(_STEP_SECONDS)) as steps:
            for _ in steps:
                advance(saving.done / saving.total)
                time.sleep(_REST_SECONDS)
    screen.print(outcome(archive, saving))
    if unanswered and not usual:
        screen.print("The export does not say who could see these posts, so they count as public.")
        screen.print("To change that, run this again with --audience.")
    screen.print("While WhoSees is running it checks them, newest first. The dashboard shows the result.")


def _narrowed(destinations: list[Destination], account: str | None) -> list[Destination]:
    if account is None:
        return destinations
    names = {
        "new" if one.is_new else (one.handle or one.label).lstrip("@").lower(): one for one in destinations
    }
    if chosen := names.get(account.lstrip("@").lower()):
        return [chosen]
    raise BadInput(f"This export cannot be added to that account. Choose from: {', '.join(names)}.")


def _confirmed(screen: Console, choices: list[Destination]) -> Destination | None:
    screen.print("\nWhoSees is for checking your own accounts only.")
    if len(choices) == 1:
        screen.print(styled(f"It will be added to: {choices[0].label}"))
    answer = _ask("Is this your own export? [y/N] ")
    if answer is None:
        raise BadInput(
            "Nothing was added, as nobody confirmed that this is your own export. Pass --yes to do so."
        )
    if answer.lower() not in ("y", "yes"):
        return None
    if len(choices) == 1:
        return choices[0]
    return choices[_pick(screen, "Which account is it from?", [one.label for one in choices], default=0)]


def _usual_audience(screen: Console, shown: ExportPreview) -> str | None:
    labels = [*(one.label for one in shown.audiences), "I am not sure. Count them as public"]
    question = "The export does not say who could see your posts. Who usually could?"
    return [*(one.scope for one in shown.audiences), None][_pick(screen, question, labels, len(labels) - 1)]


def _pick(screen: Console, question: str, labels: list[str], default: int) -> int:
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    screen.print(
        f"\n{question}",
        *(f"  {n}. {plain(label)}" for n, label in zip(numbers, labels, strict=True)),
        sep="\n",
    )
    while answer := _ask(f"Type a number [{numbers[default]}]: "):
        if answer in numbers:
            return numbers.index(answer)
    return default


def _ask(prompt: str) -> str | None:
    """None when there is nobody to answer."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None
