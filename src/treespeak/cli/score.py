"""`treespeak score`."""

import json
from dataclasses import replace
from typing import Annotated, Literal

import typer

from treespeak.cli.options import argument, flag, option, warn
from treespeak.errors import TreespeakError


def score(
    outputs: Annotated[
        list[str],
        argument(
            "OUTPUT",
            "Files or folders of outputs: SR'19 submissions, plain lines, CoNLL-U or SR'11 "
            "XML. '-' is standard input.",
        ),
    ],
    references: Annotated[
        list[str],
        option(
            "FILE_OR_FOLDER",
            "References. Repeat it for several. In a folder, they are found by file name.",
            "--ref",
        ),
    ],
    metrics: Annotated[
        str,
        option(
            "LIST",
            "Any of bleu, nist, dist, dist_paper (the SR'19 paper's formula), ter and "
            "meteor. The first ranks the systems.",
        ),
    ] = "bleu,nist,dist",
    task: Annotated[
        Literal["sr19", "sr11"] | None,
        typer.Option(help="Whose BLEU and NIST to compute. By default sr11 for XML, else sr19."),
    ] = None,
    text: Annotated[
        Literal["tokenised", "natural"] | None,
        typer.Option(
            help="The kind of text. By default it is detected, and a submission's is tokenised."
        ),
    ] = None,
    bootstrap: Annotated[
        int, option("N", "Resamples for intervals and p; 0 for none.", min=0, max=100_000)
    ] = 1000,
    seed: Annotated[int, option("N", "The resamples' seed.", min=0)] = 0,
    as_json: Annotated[
        bool, flag("--json", "Print JSON: an object for each file of outputs.")
    ] = False,
    html: Annotated[
        str | None, option("FILE", "Also write a page, with the worst sentences.")
    ] = None,
    latex: Annotated[str | None, option("FILE", "Also write the tables in LaTeX.")] = None,
    published: Annotated[
        bool, flag("--published", "Show SR'19's scores too, from the data folder's published.tsv.")
    ] = False,
) -> None:
    """Score outputs against references, and compare systems."""
    from treespeak.data.locate import locate
    from treespeak.formats.output import open_output
    from treespeak.formats.submission import read_submission
    from treespeak.reports.latex import latex_tables
    from treespeak.reports.terminal import print_tables
    from treespeak.scoring import tables
    from treespeak.scoring.evaluation import evaluate, metric_names
    from treespeak.scoring.folders import find_datasets
    from treespeak.scoring.overview import published_beside, read_published
    from treespeak.scoring.page import render_page
    from treespeak.scoring.pairing import AllSeen, pair
    from treespeak.scoring.report import json_objects

    try:
        names = metric_names(metrics)
    except TreespeakError as error:
        raise typer.BadParameter(str(error), param_hint="--metrics") from None
    if [*outputs, *references].count("-") > 1:
        raise typer.BadParameter("standard input ('-') can be read only once")
    if "-" in (html, latex) or (html and html == latex):
        raise typer.BadParameter("give each the name of a file", param_hint="--html and --latex")

    cited = read_published(locate("sr19/published.tsv")) if published else None
    notes: list[str] = []
    datasets = find_datasets(outputs, references, notes, text or "tokenised")
    results = []
    for dataset in datasets:
        pairing = pair(
            [replace(read_submission(path), kind=dataset.kind) for path in dataset.systems],
            [read_submission(path) for path in dataset.references],
        )
        # --text chooses a submission's natural files, which are still checked.
        forced = None if dataset.kind == text == "natural" else text
        try:
            scored = evaluate(
                pairing, names, task=task, text=forced, bootstrap=bootstrap, seed=seed
            )
        except AllSeen as error:
            notes.append(str(error))
            continue
        named = zip(scored.systems, dataset.systems.values(), strict=True)
        systems = [replace(system, name=name) for system, name in named]
        result = replace(scored, systems=systems, dataset=dataset.name, track=dataset.track)
        results.append(result)
        notes += scored.notes
        if cited is not None and not published_beside(result, cited):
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
