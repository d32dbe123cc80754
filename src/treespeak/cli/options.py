"""Options that several commands share."""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

Output = Annotated[
    str | None,
    typer.Option("-o", "--output", metavar="FILE", help="Write here, not to standard output."),
]
Jobs = Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Processes to use.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")
]


def warn(notes: Iterable[object]) -> None:
    """Print warnings to standard error."""
    for note in notes:
        print(f"treespeak: warning: {note}", file=sys.stderr)
