"""The commands. Each imports what it needs when it runs, so that the rest start quickly."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from whosees.cli import exports
from whosees.model.errors import BadInput
from whosees.model.paths import data_home

app = typer.Typer(
    help="See what your posts give away, to whom, and how to fix it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would print posts.
    pretty_exceptions_enable=False,
)


service = typer.Typer(
    help="Start the companion whenever you sign in.", no_args_is_help=True, rich_markup_mode=None
)
app.add_typer(service, name="service")

Port = Annotated[
    int | None, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.", show_default="the last used")
]
Handle = Annotated[str | None, typer.Option(help="One account, by its handle, or its name if it has none.")]


@app.command()
def serve(
    port: Port = None,
    home: Annotated[Path | None, typer.Option(help="The data folder, in place of WHOSEES_HOME.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print no steps and no pairing code.")] = False,
) -> None:
    """Run the companion in this terminal."""
    from whosees.cli.serve import serve

    serve(home or data_home(), port, quiet=quiet)


@app.command()
def start(port: Port = None) -> None:
    """Start the companion in the background."""
    from whosees.cli.lifecycle import start

    start(port)


@app.command()
def stop() -> None:
    """Stop the companion."""
    from whosees.cli.lifecycle import stop

    stop()
    print("WhoSees is stopped.")


@app.command()
def status() -> None:
    """Say whether the companion is running. Exits 3 if not."""
    from whosees.cli.lifecycle import status

    raise typer.Exit(0 if status() else 3)


@app.command()
def doctor() -> None:
    """Look for problems. Exits 1 if there are any."""
    from whosees.cli.doctor import doctor

    raise typer.Exit(0 if doctor() else 1)


@service.command()
def install() -> None:
    """Start it now, and at each sign-in."""
    from whosees.cli.service import install

    install()


@service.command()
def uninstall() -> None:
    """Stop it, and no longer start it."""
    from whosees.cli.service import uninstall

    uninstall()


@app.command()
def pair() -> None:
    """Print a code that connects one more browser."""
    from whosees.cli.browsers import print_new_code

    print_new_code()


@app.command()
def browsers(
    remove: Annotated[str | None, typer.Option(metavar="ID", help="Shut this one out.")] = None,
) -> None:
    """List the paired browsers."""
    from whosees.cli.browsers import list_browsers, remove_browser

    list_browsers() if remove is None else remove_browser(remove)


@app.command()
def export(file: Path, account: Handle = None) -> None:
    """Save all that WhoSees holds, not encrypted."""
    from whosees.cli.data import export

    export(file, account)


@app.command()
def restore(file: Path) -> None:
    """Bring back what `export` saved."""
    from whosees.cli.data import restore

    restore(file)


@app.command()
def erase(
    account: Handle = None,
    everything: Annotated[bool, typer.Option("--all", help="Every account and setting.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase one account, or all."""
    from whosees.cli.data import erase

    if bool(account) == everything:
        raise BadInput("Give either --account HANDLE or --all.")
    erase(account, yes=yes)


@app.command()
def extension(
    path: Annotated[bool, typer.Option("--path", help="Print only the folder.")] = False,
    firefox: Annotated[bool, typer.Option("--firefox", help="With --path: Firefox's folder.")] = False,
) -> None:
    """Say how to load the browser extension."""
    from whosees.cli.guide import extension_folder, loading_steps

    print(extension_folder(firefox=firefox) if path else loading_steps())


@app.command()
def demo() -> None:
    """Try WhoSees on an invented account, in a browser window of its own."""
    from whosees.cli.demo import run_demo

    run_demo()


app.command()(exports.audit)
app.command()(exports.check)
app.command("import")(exports.import_)


def main() -> None:
    try:
        app()
    except BadInput as error:
        print(f"whosees: {error}", file=sys.stderr)
        raise SystemExit(2) from None
