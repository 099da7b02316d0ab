"""The commands. Each imports what it needs when it runs, so that the rest start quickly."""

import sys
from typing import Annotated

import typer

from whosees.cli import exports
from whosees.model.errors import BadInput

app = typer.Typer(
    help="See what your posts give away, to whom, and how to fix it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would print posts.
    pretty_exceptions_enable=False,
)


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The port on 127.0.0.1.", show_default="the last used"),
    ] = None,
) -> None:
    """Run the companion in this terminal."""
    from whosees.cli.serve import serve

    serve(port)


@app.command()
def pair() -> None:
    """Print a code that connects one more browser."""
    from whosees.cli.serve import print_new_code

    print_new_code()


@app.command()
def extension(path: Annotated[bool, typer.Option("--path", help="Print only the folder.")] = False) -> None:
    """Say how to load the browser extension."""
    from whosees.cli.guide import extension_folder, loading_steps

    print(extension_folder() if path else loading_steps())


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
