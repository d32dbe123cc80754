"""Options that several commands share."""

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
