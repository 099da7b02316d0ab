"""The report in a terminal."""

from collections.abc import Iterator
from functools import partial

from rich.console import Console
from rich.text import Text

from whosees.advice.views import FixChange
from whosees.advice.words import count_of, points
from whosees.cli.report import Report, day_of, gain_of, where_to_find
from whosees.cli.terminal import TONES, print_indented, quoted, styled
from whosees.daemon.importing import skipped_lines

_STEPS = 10
_CHANGES = 2
_PLACES = 8
_BAR = 25


def print_report(report: Report, screen: Console, *, has_page: bool) -> None:
    say = partial(print_indented, screen)

    def heading(text: str) -> None:
        screen.print()
        say(styled(text, "bold"))

    summary, plan = report.summary, report.plan(_STEPS)
    say(styled(report.title, "bold"))
    say(f"It holds {report.contents}.")
    screen.print()
    say(styled(f"{summary.verdict}: {points(summary.exposure)} of 100", TONES[summary.level]))
    say(f"{summary.explanation} Lower is better.")
    screen.print()
    for bar in _picture(report, screen):
        say(bar, 2)

    heading("What to change")
    say(plan.sentence)
    for number, step in enumerate(plan.steps, 1):
        screen.print()
        say(Text.assemble(f"{number:>2}. ", styled(step.title, "bold"), styled(f"  {gain_of(step)}", "dim")))
        say(step.detail, 4)
        if step.url:
            screen.print(styled(f"    {step.url}"), soft_wrap=True)
        for change in step.changes[:_CHANGES]:
            say(quoted(change.excerpt.pieces), 6)
            say(styled(_about(change), "dim"), 6)
            screen.print(
                styled(f"      {change.excerpt.url or where_to_find(change)}", "dim"), soft_wrap=True
            )
        if step.changes and step.change_count > _CHANGES:
            say(styled(f"And {step.change_count - _CHANGES:,} more.", "dim"), 6)
    if plan.total > len(plan.steps):
        screen.print()
        more = "The web page lists more." if has_page else "Add --html report.html for a longer list."
        say(f"And {count_of(plan.total - len(plan.steps), 'more step')}. {more}")

    if places := report.photo_places():
        heading(f"What your photos tell {report.site}")
        say(f"Only {report.site} can see this. It removes the place from the pictures that others see.")
        for label, names in places.items():
            say(f"{label}: {'; '.join(names[:_PLACES])}{'; …' * (len(names) > _PLACES)}", 2)
    if summary.coverage.notes or report.skipped_sentence:
        heading("What this could not see")
    for note in summary.coverage.notes:
        say(note)
    if report.lacks_audiences:
        say("The export does not say who could see your posts. Use --audience to say who usually could.")
    if report.skipped_sentence:
        say(report.skipped_sentence)
        for line in skipped_lines(report.archive):
            screen.print(styled(f"  {line}"), soft_wrap=True)


def _picture(report: Report, screen: Console) -> Iterator[Text]:
    full, empty = "#." if screen.options.ascii_only else "█░"
    width = max(len(one.label) for one in report.summary.dimensions) + 2
    for one in sorted(report.summary.dimensions, key=lambda one: -one.exposure):
        filled = round(_BAR * one.exposure)
        bar = Text.assemble((full * filled, TONES[one.level]), (empty * (_BAR - filled), "dim"))
        found = count_of(one.facts, "fact") if one.facts else "nothing found"
        yield Text.assemble(one.label.ljust(width), bar, f"{points(one.exposure):>5}  ", (found, "dim"))


def _about(change: FixChange) -> str:
    facts = (change.excerpt.source, day_of(change), change.excerpt.audience, change.instruction)
    return " · ".join(filter(None, facts))
