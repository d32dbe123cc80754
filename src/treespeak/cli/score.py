"""`treespeak score` and `treespeak analyse`."""

import json
from dataclasses import replace
from typing import Literal

from treespeak.cli.options import command, warn
from treespeak.errors import TreespeakError, UsageError


@command("score")
def score(
    outputs: list[str],
    *,
    references: list[str],
    metrics: str = "bleu,nist,dist",
    task: Literal["sr19", "sr11"] | None = None,
    text: Literal["tokenised", "natural"] | None = None,
    bootstrap: int = 1000,
    seed: int = 0,
    as_json: bool = False,
    html: str | None = None,
    latex: str | None = None,
    published: bool = False,
) -> None:
    """Score outputs against references, and compare systems."""
    from treespeak.data.locate import locate
    from treespeak.formats.output import open_output
    from treespeak.formats.submission import read_submission
    from treespeak.reports.table import latex_tables, print_tables
    from treespeak.scoring import tables
    from treespeak.scoring.evaluation import Evaluation, metric_names
    from treespeak.scoring.folders import find_datasets
    from treespeak.scoring.pairing import AllSeen, Pairing
    from treespeak.scoring.report import json_objects, render_page

    try:
        names = metric_names(metrics)
    except TreespeakError as error:
        raise UsageError(str(error), "--metrics") from None
    if [*outputs, *references].count("-") > 1:
        raise UsageError("standard input ('-') can be read only once")
    if "-" in (html, latex) or (html and html == latex):
        raise UsageError("give each the name of a file", "--html and --latex")

    cited = tables.read_published(locate("sr19/published.tsv")) if published else None
    notes: list[str] = []
    datasets = find_datasets(outputs, references, notes, text or "tokenised")
    results = []
    for dataset in datasets:
        pairing = Pairing(
            [replace(read_submission(path), kind=dataset.kind) for path in dataset.systems],
            [read_submission(path) for path in dataset.references],
        )
        # --text chooses a submission's natural files, which are still checked.
        forced = None if dataset.kind == text == "natural" else text
        try:
            result = Evaluation(pairing, names, task, forced, bootstrap, seed)
        except AllSeen as error:
            notes.append(str(error))
            continue
        result.dataset, result.track = dataset.name, dataset.track
        for system, name in zip(result.systems, dataset.systems.values(), strict=True):
            system.name = name
        results.append(result)
        notes += result.notes
        if cited is not None and not tables.published_beside(result, cited):
            notes.append(f"{result.title}: no published score is for the same test")
    if not results:
        raise TreespeakError("; ".join(notes))
    warn(notes)

    # Files come first, as printing ends the command if its reader has gone.
    shown = tables.score_tables(results, cited)
    signatures = [f"Signature: {each}" for each in tables.signatures(results)]
    inputs = [path for each in datasets for path in (*each.systems, *each.references)]
    if html is not None:
        with open_output(html, inputs) as file:
            file.write(render_page(results, shown, notes))
    if latex is not None:
        with open_output(latex, inputs) as file:
            file.write(latex_tables(shown, [*signatures, *notes]))
    if as_json:
        print(json.dumps(json_objects(results, outputs), indent=2))
    else:
        print_tables(shown, signatures)


@command("analyse")
def analyse(
    outputs: list[str], *, reference: str, as_json: bool = False, html: str | None = None
) -> None:
    """Show where a system loses: by relation, inflection, function words, length and depth."""
    from treespeak.analysis.report import analyse_files, analysis_tables, example_lines, render_page
    from treespeak.formats.output import open_output
    from treespeak.reports.table import print_tables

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
            file.write(render_page(report, notes))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        print_tables(analysis_tables(report), example_lines(report))
