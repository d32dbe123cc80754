"""`treespeak fill`."""

from typing import Annotated, Literal

import typer

from treespeak.cli.options import Output


def fill(
    records: Annotated[str, typer.Argument(help="A CSV, TSV or JSON Lines file, or - for stdin.")],
    template: Annotated[
        list[str],
        typer.Option("-t", "--template", help="A sentence with slots, or a saved template's file."),
    ],
    lang: Annotated[str, typer.Option(metavar="L", help="A language, or a spaCy pipeline.")] = "en",
    format_: Annotated[
        Literal["text", "html", "csv", "jsonl"] | None,
        typer.Option("--format", help="By default the output's suffix, or text."),
    ] = None,
    output: Output = None,
) -> None:
    """Write a text for each record, with a sentence for each template."""
    from treespeak.jobs.filling import fill_file

    suffix = (output or "").lower().removesuffix(".gz").rpartition(".")[2]
    if not fill_file(records, template, lang, format_ or suffix, output):
        raise typer.Exit(1)
