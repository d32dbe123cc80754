"""Options that several commands share."""

import sys
from collections.abc import Iterable
from typing import Annotated, Any

import typer


def option(metavar: str, help: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, **limits)


def flag(name: str, help: str, *aliases: str) -> Any:
    """An option with no value, and no `--no-` twin."""
    return typer.Option(name, *aliases, help=help)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help)


Output = Annotated[
    str | None, option("FILE", "Write here, not to standard output.", "-o", "--output")
]
Jobs = Annotated[int, option("N", "Processes to use.", min=1, max=256)]
Scheduler = Annotated[str | None, option("ADDRESS", "Run on the Dask cluster at this address.")]
Lexicon = Annotated[
    str | None, option("FILE", "Your own words' forms, genders and flags, as JSON.")
]


def warn(notes: Iterable[object]) -> None:
    """Print warnings to standard error."""
    for note in notes:
        print(f"treespeak: warning: {note}", file=sys.stderr)
