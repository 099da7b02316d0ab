"""`whosees check`: one draft, as if it were posted in public."""

import json

from rich.text import Text

from whosees.advice.audit import Audit
from whosees.cli.terminal import TONES, console, print_indented, quoted, styled
from whosees.inference.engine import Engine
from whosees.model.errors import BadInput
from whosees.model.items import Item
from whosees.model.records import MAX_TEXT


def run_check(text: str, *, as_json: bool) -> None:
    if not text.strip():
        raise BadInput("There is no text to check.")
    if len(text) > MAX_TEXT:
        raise BadInput(f"This text is too long. WhoSees can check up to {MAX_TEXT:,} characters.")
    draft = Item("draft", text.encode(errors="replace").decode())
    [reading] = Engine().read([draft], clues=False)
    if as_json:
        keys = ("attribute", "value", "confidence", "start", "end")
        findings = [{key: getattr(finding, key) for key in keys} for finding in reading.findings]
        print(json.dumps({"readable": reading.readable, "findings": findings}))
        return
    # Every post on Bluesky is public, so no narrower audience is offered.
    checked = Audit("bluesky").check_draft(draft, reading)
    screen = console()
    screen.print(styled(checked.badge.label, TONES[checked.badge.level]))
    if checked.findings:
        screen.print()
        print_indented(screen, quoted(checked.pieces), 2)
        screen.print()
    for one in checked.findings:
        fact = styled(f"{one.fact.label}: {one.fact.value_label}", TONES[one.level])
        print_indented(screen, Text.assemble(fact, f" ({one.sureness.lower()})"), 2)
        print_indented(screen, styled(one.fact.harm, "dim"), 4)
    if checked.vaguer_text:
        screen.print("\nA vaguer way to say it:")
        print_indented(screen, checked.vaguer_text, 2)
