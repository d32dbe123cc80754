"""`treespeak human`: rating campaigns, from a folder of outputs to tables for a paper."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from treespeak.errors import TreespeakError, require

app = typer.Typer(
    help="Have people rate outputs, and rank systems by their judgements.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
)

_PORT = 8019
_URL = f"http://127.0.0.1:{_PORT}"

CampaignFile = Annotated[Path, typer.Argument(metavar="CAMPAIGN", help="A campaign's file.")]
Url = Annotated[str, typer.Option(metavar="ADDRESS", help="Where raters reach the server.")]


class Export(StrEnum):
    JUDGEMENTS = "judgements"
    LINKS = "links"
    MTURK = "mturk"


def _count(text: str) -> typer.models.OptionInfo:
    return typer.Option(min=1, metavar="N", help=text, show_default=False)


def _warn(notes: Iterable[object]) -> None:
    for note in notes:
        print(f"treespeak: warning: {note}", file=sys.stderr)


@app.command()
def create(
    outputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="OUTPUT...",
            help="Untokenised outputs, or folders of them: SYSTEM.txt, SYSTEM-T2.txt or "
            "SYSTEM/en_ewt.txt.",
        ),
    ],
    ref: Annotated[
        list[Path],
        typer.Option(metavar="FILE_OR_FOLDER", help="References; repeat for several datasets."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The campaign to make.")
    ] = Path("campaign.sqlite"),
    design: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            help="Any of meaning, readability, preference and post-editing, with commas.",
        ),
    ] = "meaning,readability",
    sample: Annotated[
        int | None, _count("Sentences to rate: 500, or 100 for preference and post-editing.")
    ] = None,
    batch_size: Annotated[
        int | None, _count("Items in a batch: 100, or 50 for preference and 25 for post-editing.")
    ] = None,
    judgements: Annotated[int, _count("Raters for each batch: 1.")] = 1,
    raters: Annotated[
        int | None, _count("Share each experiment among N raters, not one for each batch.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the sample and batches.")] = 0,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The language, if the references' name does not say."),
    ] = None,
    documents: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Each sentence's document on a line, for preference."),
    ] = None,
) -> None:
    """Make a campaign: batches of items, and a link for each rater."""
    from treespeak.human.campaign.create import Plan, create_campaign
    from treespeak.human.campaign.datasets import load_datasets, read_documents
    from treespeak.human.campaign.designs import DESIGNS
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.campaign.summary import contents_table
    from treespeak.human.pages.terminal import print_tables

    designs = [name.strip().lower() for name in design.split(",")]
    if unknown := [name for name in designs if name not in DESIGNS]:
        cause = f"there is no design {unknown[0]!r}; choose from {', '.join(DESIGNS)}"
        raise typer.BadParameter(cause, param_hint="--design")
    notes: list[str] = []
    datasets = load_datasets(outputs, ref, lang, notes)
    if (documents or lang) and len(datasets) > 1:
        raise typer.BadParameter("--documents and --lang are for a campaign with one dataset")
    if documents:
        datasets[0].documents = read_documents(documents, datasets[0])
    plan = Plan(designs, sample, batch_size, judgements, raters, seed)
    _warn(notes + create_campaign(output, datasets, plan))
    with Campaign(output) as campaign:
        print_tables([contents_table(campaign)])
    print(f"Next: treespeak human serve {output}", file=sys.stderr)


@app.command()
def serve(
    path: CampaignFile,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines connect.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 for any.")] = _PORT,
    url: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The public address, behind a proxy.")
    ] = None,
) -> None:
    """Print each rater's link, and serve the rating pages until interrupted."""
    require("fastapi", "web")
    require("uvicorn", "web")
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.campaign.summary import links_table
    from treespeak.human.pages.terminal import print_tables
    from treespeak.web import server
    from treespeak.web.rating import rating_app

    with Campaign(path) as campaign, server.listen(host, port) as listener:
        address = server.address(listener)
        print_tables([links_table(campaign, url or address)])
        sys.stdout.flush()
        print(f"Serving at {address}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(rating_app(campaign), listener)


@app.command()
def invite(
    path: CampaignFile,
    batches: Annotated[list[int], typer.Argument(metavar="BATCH...", help="Batch numbers.")],
    url: Url = _URL,
) -> None:
    """Print a link for one more rater, who will rate the batches given."""
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.export import link

    with Campaign(path) as campaign:
        rater = campaign.add_rater(batches)
    print(rater.name, link(url, rater.token))


@app.command()
def export(
    path: CampaignFile,
    what: Annotated[
        Export, typer.Option("--format", help="Judgements or links as CSV, or files for MTurk.")
    ] = Export.JUDGEMENTS,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="A file; for mturk, a folder."),
    ] = None,
    url: Url = _URL,
) -> None:
    """Write judgements or links as CSV, or batches for Mechanical Turk."""
    from treespeak.formats.output import open_output
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.export import write_judgements, write_links
    from treespeak.human.exchange.mturk import export_batches

    with Campaign(path) as campaign:
        if what == Export.MTURK:
            if output is None:
                raise typer.BadParameter("give a folder for the files", param_hint="--output")
            print(*export_batches(campaign, output), sep="\n")
            return
        with open_output(output and str(output), [path]) as stream:
            if what == Export.LINKS:
                write_links(campaign, stream, url)
            else:
                write_judgements(campaign, stream)


@app.command("import")
def import_(
    path: CampaignFile,
    results: Annotated[
        list[Path], typer.Argument(metavar="RESULTS...", help="Mechanical Turk's results CSV.")
    ],
) -> None:
    """Add the judgements in Mechanical Turk results to a campaign."""
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.mturk import import_results

    faults = 0
    with Campaign(path) as campaign:
        for file in results:
            imported = import_results(campaign, file)
            _warn(imported.faults)
            faults += len(imported.faults)
            print(
                f"{file}: assignments added: {imported.new}; there already: {imported.known}; "
                f"rejected on Mechanical Turk: {imported.rejected}"
            )
    if faults:
        raise TreespeakError(f"faulty assignments were left out: {faults}; the rest are stored")


@app.command()
def report(
    source: Annotated[
        Path, typer.Argument(metavar="FILE", help="A campaign, or a WMT judgements file.")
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
) -> None:
    """Check the raters, rank the systems, and correlate the rankings with metrics."""
    from treespeak.formats.output import open_output
    from treespeak.human.analysis.report import make_report, report_json
    from treespeak.human.analysis.results import Thresholds
    from treespeak.human.pages.latex import report_latex
    from treespeak.human.pages.page import report_html
    from treespeak.human.pages.tables import quality_tables, result_tables
    from treespeak.human.pages.terminal import print_tables

    thresholds = Thresholds(damaged_p, repeat_gap, reference_mean) if quality_control else None
    results = make_report(str(source), thresholds, metric_scores or [])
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
