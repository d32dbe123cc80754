"""`treespeak score`."""

import enum
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from treespeak.errors import TreespeakError

if TYPE_CHECKING:
    from treespeak.scoring.report import Table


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
    from treespeak.scoring import report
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
    _warn(skipped)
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
        _warn(evaluation.notes)
        systems = {source_name(path): name for path, name in dataset.systems.items()}
        results.append(report.Result(dataset.name, systems, evaluation))

    if as_json:
        places = {source_name(path): place for place, path in enumerate(outputs)}
        objects = report.json_objects(results)
        objects.sort(key=lambda each: _place(each["file"], places))
        print(json.dumps(objects, indent=2))
    else:
        for table in report.score_tables(results):
            print(_format(table), end="\n\n")
        for signature in report.signatures(results):
            print(f"Signature: {signature}")
    if html is not None:
        inputs = [path for each in datasets for path in (*each.systems, *each.references)]
        with open_output(html, inputs) as file:
            file.write(render_page(results))


def _place(path: str, places: dict[str, int]) -> int:
    """Where on the command line a file, or the folder that holds it, was given."""
    if path in places:
        return places[path]
    return next(place for given, place in places.items() if Path(path).is_relative_to(given))


def _warn(notes: list[str]) -> None:
    for note in notes:
        print(f"treespeak: warning: {note}", file=sys.stderr)


def _format(table: "Table") -> str:
    """Plain columns, which unlike a drawn table are never wrapped or cut to fit a terminal."""
    from rich.cells import cell_len

    rows = [table.header, *table.rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [table.title]
    for row in rows:
        cells = []
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if place < table.labels else padding + cell)
        lines.append("  " + "   ".join(cells))
    return "\n".join(lines)
