"""`whosees audit`, `whosees check` and `whosees import`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from whosees.model.errors import BadInput


class Usual(StrEnum):
    PUBLIC = "public"
    FRIENDS_OF_FRIENDS = "friends-of-friends"
    FRIENDS = "friends"
    FOLLOWERS = "followers"
    ONLY_ME = "only-me"


Export = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="A zip, its unpacked folder, or all of its parts.")
]
UsualAudience = Annotated[
    Usual | None, typer.Option(help="Who could usually see your posts, if the export does not say.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of the report.")]


def audit(
    files: Export,
    as_json: AsJson = False,
    html: Annotated[Path | None, typer.Option(help="Also write the report as one web page.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Also write every finding as a spreadsheet.")] = None,
    audience: UsualAudience = None,
) -> None:
    """Check a site's data export. Nothing is stored."""
    from whosees.cli.audit import run_audit

    run_audit(files, _scope(audience), as_json=as_json, html=html, csv=csv)


def check(
    text: Annotated[str, typer.Argument(help="The draft, or - to read it from standard input.")],
    as_json: AsJson = False,
) -> None:
    """Say what one draft would give away."""
    from whosees.cli.check import run_check
    from whosees.model.records import MAX_TEXT

    try:
        draft = sys.stdin.read(MAX_TEXT + 1) if text == "-" else text
    except UnicodeDecodeError as error:
        raise BadInput(f"The draft is not {error.encoding.upper()} text. Save it as that.") from error
    run_check(draft, as_json=as_json)


def import_(
    files: Export,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="It is my own export. Ask nothing.")] = False,
    account: Annotated[
        str | None, typer.Option(help='The handle of the account to add it to, or "new".')
    ] = None,
    audience: UsualAudience = None,
) -> None:
    """Add a site's data export to your account in WhoSees."""
    from whosees.cli.importing import run_import

    run_import(files, _scope(audience), yes=yes, account=account)


def _scope(audience: Usual | None) -> str | None:
    return audience and audience.replace("-", "_")
