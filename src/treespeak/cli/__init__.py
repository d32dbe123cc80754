"""The command line. Commands import what they need when they run, which keeps start-up short."""

import atexit
import gc
import io
import os
import signal
import sys
from typing import Annotated

import typer

from treespeak.cli import human
from treespeak.cli.options import group, warn
from treespeak.cli.score import analyse, score
from treespeak.cli.sentences import edit, fill, realise, serve, tree
from treespeak.cli.training import data, models, prepare, silver, train
from treespeak.errors import ABSENT, TreespeakError, tell
from treespeak.neural.batching import rare_collection

_BOTH = (
    "treespeak and treespeak-open are both installed, so the non-commercial models are here, and "
    "removing either breaks the other; run `pip uninstall treespeak treespeak-open` and install one"
)

app = group("Turn unordered dependency trees of lemmas into sentences.")

for each in (realise, edit, tree, fill, prepare, silver, train, score, analyse, serve, models):
    app.command()(each)
app.command("realize", hidden=True)(realise)
app.command("analyze", hidden=True)(analyse)
app.add_typer(human.app, name="human")
app.add_typer(data, name="data")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"treespeak {version('treespeak')}")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")


@app.callback()
def _options(version: Annotated[bool, _VERSION] = False) -> None:
    pass


@rare_collection()
def main() -> None:
    """Run a command, and turn the library's error into a message and exit status 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    atexit.register(gc.freeze)  # or else Python would scan every object again before it ends
    # Unwind on a plain `kill` too, so that half-written files are removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if ABSENT.exists() and any(ABSENT.parent.glob("*-task/manifest.json")):
        warn([_BOTH])
    try:
        try:
            app(prog_name="treespeak")
        finally:
            sys.stdout.flush()
    except (TreespeakError, OSError, MemoryError) as error:
        if not isinstance(error, BrokenPipeError):
            tell(_describe(error))
        # What could not be written would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return "there is not enough memory" if isinstance(error, MemoryError) else str(error)
