"""`treespeak analyse`."""

import json

from treespeak.cli.options import command, warn
from treespeak.errors import UsageError


@command("analyse")
def analyse(
    outputs: list[str], *, reference: str, as_json: bool = False, html: str | None = None
) -> None:
    """Show where a system loses: by relation, inflection, function words, length and depth."""
    from treespeak.analysis import tables
    from treespeak.analysis.report import analyse_files
    from treespeak.formats.output import open_output
    from treespeak.reports.terminal import print_tables

    if len(outputs) > 2:
        raise UsageError("give one file of outputs, or two to compare")
    if [*outputs, reference].count("-") > 1:
        raise UsageError("standard input ('-') can be read only once")
    if html == "-":
        raise UsageError("give the name of a file", "--html")
    report, notes = analyse_files(outputs, reference)
    warn(notes)
    if html is not None:
        with open_output(html, [*outputs, reference]) as file:
            file.write(tables.render_page(report, notes))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        print_tables(tables.analysis_tables(report), tables.example_lines(report))
