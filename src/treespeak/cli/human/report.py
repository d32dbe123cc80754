"""`treespeak human report`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from treespeak.cli.human.options import Exclude


def report(
    source: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A campaign, its exported judgements, or a WMT file."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    latex: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write LaTeX tables.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a page with plots.")
    ] = None,
    metric_scores: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Scores to correlate: CSV or TSV, a row a system."),
    ] = None,
    quality_control: Annotated[
        bool, typer.Option(help="Leave out raters who fail the controls.")
    ] = True,
    damaged_p: Annotated[
        float, typer.Option(min=0, max=1, metavar="P", help="Highest p for damaged < original.")
    ] = 0.05,
    repeat_gap: Annotated[
        float, typer.Option(min=0, max=100, metavar="X", help="Highest mean gap on repeats.")
    ] = 30,
    reference_mean: Annotated[
        float, typer.Option(min=0, max=100, metavar="X", help="Lowest mean score of references.")
    ] = 50,
    exclude: Exclude = None,
) -> None:
    """Check the raters, rank the systems, and correlate the rankings with metrics."""
    from treespeak.formats.output import open_output
    from treespeak.human.analysis.report import make_report, report_json
    from treespeak.human.analysis.results import Thresholds
    from treespeak.human.pages.tables import (
        quality_tables,
        report_html,
        report_latex,
        result_tables,
    )
    from treespeak.reports.terminal import print_tables

    thresholds = Thresholds(damaged_p, repeat_gap, reference_mean) if quality_control else None
    results = make_report(str(source), thresholds, metric_scores or [], exclude or [])
    inputs = [source, *(metric_scores or [])]
    if latex:
        with open_output(str(latex), inputs) as stream:
            stream.write(report_latex(results))
    if html:
        with open_output(str(html), inputs) as stream:
            stream.write(report_html(results, source.name))
    if as_json:
        sys.stdout.write(report_json(results))
    elif Path("-") not in (latex, html):
        # Raters come first so that, of a long report, the results stay on the screen.
        print_tables(quality_tables(results) + result_tables(results), results.notes)
