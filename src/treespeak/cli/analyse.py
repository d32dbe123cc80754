"""`treespeak analyse`."""

import json
from typing import Annotated

import typer

from treespeak.cli.options import argument, flag, option, warn


def analyse(
    outputs: Annotated[
        list[str], argument("OUTPUT", "A file of outputs, or two systems' to compare.")
    ],
    reference: Annotated[str, option("TREEBANK", "The references' CoNLL-U.", "--ref")],
    as_json: Annotated[bool, flag("--json", "Print JSON, not tables.")] = False,
    html: Annotated[str | None, option("FILE", "Also write a page, with plots.")] = None,
) -> None:
    """Show where a system loses: by relation, inflection, function words, length and depth."""
    from treespeak.analysis import tables
    from treespeak.analysis.report import analyse_files
    from treespeak.formats.output import open_output
    from treespeak.reports.terminal import print_tables

    if len(outputs) > 2:
        raise typer.BadParameter("give one file of outputs, or two to compare")
    if [*outputs, reference].count("-") > 1:
        raise typer.BadParameter("standard input ('-') can be read only once")
    if html == "-":
        raise typer.BadParameter("give the name of a file", param_hint="--html")
    report, notes = analyse_files(outputs, reference)
    warn(notes)
    if html is not None:
        with open_output(html, [*outputs, reference]) as file:
            file.write(tables.render_page(report, notes))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        print_tables(tables.analysis_tables(report), tables.example_lines(report))
