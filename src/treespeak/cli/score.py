"""`treespeak score`."""

import enum
import json
from typing import Annotated

import typer

from treespeak.cli.options import warn
from treespeak.errors import TreespeakError


class Task(enum.Enum):
    SR19 = "sr19"
    SR11 = "sr11"


class Text(enum.Enum):
    TOKENISED = "tokenised"
    NATURAL = "natural"


def score(
    outputs: Annotated[
        list[str],
        typer.Argument(
            metavar="OUTPUT",
            help="Files or folders of outputs: SR'19 submissions, plain lines, CoNLL-U or SR'11 "
            "XML. '-' is standard input.",
        ),
    ],
    references: Annotated[
        list[str],
        typer.Option(
            "--ref",
            metavar="FILE_OR_FOLDER",
            help="References. Repeat it for several. In a folder, they are found by file name.",
        ),
    ],
    metrics: Annotated[
        str,
        typer.Option(
            metavar="LIST",
            help="Any of bleu, nist, dist, dist_paper (the SR'19 paper's formula), ter and "
            "meteor. The first ranks the systems.",
        ),
    ] = "bleu,nist,dist",
    task: Annotated[
        Task | None,
        typer.Option(help="Whose BLEU and NIST to compute. By default sr11 for XML, else sr19."),
    ] = None,
    text: Annotated[
        Text | None, typer.Option(help="The kind of text. By default it is detected.")
    ] = None,
    bootstrap: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=100_000, help="Resamples for intervals and p; 0 for none."
        ),
    ] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The resamples' seed.")] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON: an object for each file of outputs.")
    ] = False,
    html: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Also write a page, with the worst sentences."),
    ] = None,
) -> None:
    """Score outputs against references, and compare systems."""
    from treespeak.formats.lines import source_name
    from treespeak.formats.output import open_output
    from treespeak.formats.submission import read_submission
    from treespeak.reports.terminal import print_tables
    from treespeak.scoring import report, tables
    from treespeak.scoring.evaluation import evaluate, metric_names
    from treespeak.scoring.folders import find_datasets
    from treespeak.scoring.page import render_page
    from treespeak.scoring.pairing import pair

    try:
        names = metric_names(metrics)
    except TreespeakError as error:
        raise typer.BadParameter(str(error), param_hint="--metrics") from None
    if [*outputs, *references].count("-") > 1:
        raise typer.BadParameter("standard input ('-') can be read only once")
    if html == "-":
        raise typer.BadParameter("give the name of a file", param_hint="--html")

    skipped: list[str] = []
    datasets = find_datasets(outputs, references, skipped)
    warn(skipped)
    results = []
    for dataset in datasets:
        pairing = pair(
            [read_submission(path) for path in dataset.systems],
            [read_submission(path) for path in dataset.references],
        )
        evaluation = evaluate(
            pairing,
            names,
            task=task.value if task else None,
            text=text.value if text else None,
            bootstrap=bootstrap,
            seed=seed,
        )
        warn(evaluation.notes)
        systems = {source_name(path): name for path, name in dataset.systems.items()}
        results.append(report.Result(dataset.name, systems, evaluation))

    # The page comes first, as printing ends the command if its reader has gone.
    if html is not None:
        inputs = [path for each in datasets for path in (*each.systems, *each.references)]
        with open_output(html, inputs) as file:
            file.write(render_page(results))
    if as_json:
        print(json.dumps(report.json_objects(results, outputs), indent=2))
    else:
        signatures = [f"Signature: {each}" for each in tables.signatures(results)]
        print_tables(tables.score_tables(results), signatures)
