"""`treespeak human`: rating campaigns, from a folder of outputs to tables for a paper."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from treespeak.cli.options import command, group, warn
from treespeak.errors import TreespeakError, UsageError

if TYPE_CHECKING:
    from treespeak.human.campaign.store import Campaign

app = group("Have people rate outputs, and rank systems by their judgements.")

# With no --url, `serve` records an IP address or the machine's own name, and neither is public.
_PUBLIC = re.compile(r"https://|http://[^/:]+\.(?!local)[a-z][^./:]*([/:]|$)", re.I)
_PORT = 8019
_FILE = Path("campaign.sqlite")


def _open(path: Path) -> "Campaign":
    from treespeak.human.campaign.store import Campaign

    return Campaign(path)


def _address(campaign: "Campaign", url: str | None) -> str:
    """Where links should lead."""
    from treespeak.human.study import check_address

    if url is not None:
        check_address(url, "--url")
    return url or campaign.setting("url") or f"http://127.0.0.1:{_PORT}"


@command("human create", app)
def create(
    outputs: list[Path] | None = None,
    *,
    ref: list[Path],
    output: Path = _FILE,
    design: str = "meaning,readability",
    sample: int | None = None,
    batch_size: int | None = None,
    judgements: int = 1,
    raters: int | None = None,
    seed: int = 0,
    lang: str | None = None,
    documents: Path | None = None,
) -> None:
    """Make a campaign: batches of items, and a link for each rater."""
    from treespeak.human.campaign.create import Plan, create_campaign, load_datasets, read_documents
    from treespeak.human.campaign.items import DESIGNS
    from treespeak.human.pages.tables import contents_table
    from treespeak.reports.table import print_tables

    designs = list(dict.fromkeys(name.strip().lower() for name in design.split(",")))
    if unknown := [name for name in designs if name not in DESIGNS]:
        cause = f"there is no design {unknown[0]!r}; choose from {', '.join(DESIGNS)}"
        raise UsageError(cause, "--design")
    notes: list[str] = []
    if outputs:
        datasets = load_datasets(outputs, ref, lang, notes)
    elif designs != ["alternatives"] or any(each.is_dir() for each in ref):
        cause = "give outputs; only --design alternatives, with files as --ref, needs none"
        raise UsageError(cause, "OUTPUT")
    else:
        datasets = [
            replace(load_datasets([each], [each], lang, notes)[0], systems=[]) for each in ref
        ]
    if (documents or lang) and len(datasets) > 1:
        raise UsageError("--documents and --lang are for a campaign with one dataset")
    if documents:
        datasets[0].documents = read_documents(documents, datasets[0])
    plan = Plan(designs, sample, batch_size, judgements, raters, seed)
    warn(notes + create_campaign(output, datasets, plan))
    with _open(output) as campaign:
        print_tables([contents_table(campaign)])
    print(f"Next: treespeak human serve {output}", file=sys.stderr)


@command("human serve", app)
def serve(
    path: Path, *, host: str = "127.0.0.1", port: int = _PORT, url: str | None = None
) -> None:
    """Print each rater's link, and serve the rating pages until interrupted."""
    from treespeak.human.pages.tables import links_table
    from treespeak.human.study import Studies
    from treespeak.reports.table import print_tables
    from treespeak.web import server
    from treespeak.web.rating import rating_app

    with _open(path) as campaign, server.listen(host, port) as listener:
        local = server.address(listener)
        public = _address(campaign, url or local)
        campaign.set("url", public)
        studies = [f"Study {each.id}: {each.link(public)}" for each in Studies(campaign).all()]
        print_tables([links_table(campaign, public)], studies)
        sys.stdout.flush()
        print(f"Serving at {local}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(rating_app(campaign), listener)


@command("human invite", app)
def invite(path: Path, batches: list[int], *, url: str | None = None) -> None:
    """Print a link for one more rater, who will rate the batches given."""
    with _open(path) as campaign:
        public, rater = _address(campaign, url), campaign.add_rater(batches)
        print(rater.name, rater.link(public))


@command("human study", app)
def study(
    path: Path,
    *,
    completion_url: str,
    url: str | None = None,
    dataset: list[str] | None = None,
    design: str = "",
    parameter: str = "PROLIFIC_PID",
    timeout: int = 30,
) -> None:
    """Print one link for Prolific or its like, which gives each participant a batch."""
    from treespeak.human.study import Studies

    with _open(path) as campaign:
        public = _address(campaign, url)
        if not url and not _PUBLIC.match(public):
            raise TreespeakError("give the address that participants can reach, as --url https://…")
        designs = design.lower().replace(",", " ").split()
        made = Studies(campaign).add(completion_url, parameter, timeout, dataset or [], designs)
        print(made.link(public))
        places = len(made.batches) * campaign.raters_wanted()
    print(f"Places to ask for in study {made.id}: {places:,}", file=sys.stderr)


@command("human export", app)
def export(
    path: Path,
    *,
    what: Literal["judgements", "links", "participants", "references", "anonymised"] = "judgements",
    output: Path | None = None,
    url: str | None = None,
    exclude: list[str] | None = None,
) -> None:
    """Write a campaign's judgements, raters, alternative references or outputs."""
    from treespeak.formats.output import open_output
    from treespeak.human.campaign.outline import outlines
    from treespeak.human.exchange import exports, judgements
    from treespeak.reports.table import Table, print_tables

    judged = what in ("judgements", "references")
    if exclude and not judged:
        raise UsageError("it is for judgements and references", "--exclude")
    with _open(path) as campaign:
        given = campaign.judgements() if judged else []
        kept = judgements.without_raters(given, exclude or [], [], campaign.pseudonyms())
        if what in ("judgements", "links", "participants"):
            with open_output(output, [path], private=not judged) as stream:
                if what == "links":
                    exports.write_links(campaign, stream, _address(campaign, url))
                elif what == "participants":
                    exports.write_participants(campaign, stream)
                else:
                    judgements.write_judgements(stream, outlines(campaign), kept)
        elif output is None:
            raise UsageError("give a folder for the files", "--output")
        elif what == "references":
            print(*exports.export_references(campaign, kept, output), sep="\n")
        else:
            aliases = exports.export_anonymised(campaign, output)
            title, key = f"The key, which is not in {output}", [[aliases[it], it] for it in aliases]
            print_tables([Table(title, ["Alias", "System"], "ll", key)])


@command("human import", app)
def import_(path: Path, results: list[Path]) -> None:
    """Add the judgements in Mechanical Turk results to a campaign."""
    from treespeak.human.exchange.mturk import import_results

    faults = 0
    with _open(path) as campaign:
        for file in results:
            counts, faulty = import_results(campaign, file)
            warn(faulty)
            faults += len(faulty)
            print(
                f"{file}: assignments added: {counts['new']}; there already: {counts['known']}; "
                f"rejected on Mechanical Turk: {counts['rejected']}"
            )
    if faults:
        raise TreespeakError(f"faulty assignments were left out: {faults}; the rest are stored")


@command("human report", app)
def report(
    source: Path,
    *,
    as_json: bool = False,
    latex: Path | None = None,
    html: Path | None = None,
    metric_scores: list[Path] | None = None,
    quality_control: bool = True,
    damaged_p: float = 0.05,
    repeat_gap: float = 30,
    reference_mean: float = 50,
    exclude: list[str] | None = None,
) -> None:
    """Check the raters, rank the systems, and correlate the rankings with metrics."""
    from treespeak.formats.output import open_output
    from treespeak.human.analysis.report import make_report, report_json
    from treespeak.human.analysis.results import Thresholds
    from treespeak.human.pages import tables
    from treespeak.reports.table import print_tables

    thresholds = Thresholds(damaged_p, repeat_gap, reference_mean) if quality_control else None
    results = make_report(str(source), thresholds, metric_scores or [], exclude or [])
    inputs = [source, *(metric_scores or [])]
    if latex:
        with open_output(latex, inputs) as stream:
            stream.write(tables.report_latex(results))
    if html:
        with open_output(html, inputs) as stream:
            stream.write(tables.report_html(results, source.name))
    if as_json:
        sys.stdout.write(report_json(results))
    elif Path("-") not in (latex, html):
        # Raters come first so that, of a long report, the results stay on the screen.
        print_tables(tables.quality_tables(results) + tables.result_tables(results), results.notes)
