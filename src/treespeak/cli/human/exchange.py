"""`treespeak human export` and `import`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from treespeak.cli.human.options import URL, CampaignFile, Url
from treespeak.cli.options import warn
from treespeak.errors import TreespeakError


class Export(StrEnum):
    JUDGEMENTS = "judgements"
    LINKS = "links"
    MTURK = "mturk"


def export(
    path: CampaignFile,
    what: Annotated[
        Export, typer.Option("--format", help="Judgements or links as CSV, or files for MTurk.")
    ] = Export.JUDGEMENTS,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="A file; for mturk, a folder."),
    ] = None,
    url: Url = URL,
) -> None:
    """Write judgements or links as CSV, or batches for Mechanical Turk."""
    from treespeak.formats.output import open_output
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.export import write_judgements, write_links
    from treespeak.human.exchange.mturk import export_batches
    from treespeak.web.assets import mturk_template

    with Campaign(path) as campaign:
        if what == Export.MTURK:
            if output is None:
                raise typer.BadParameter("give a folder for the files", param_hint="--output")
            print(*export_batches(campaign, output, mturk_template()), sep="\n")
            return
        with open_output(output and str(output), [path]) as stream:
            if what == Export.LINKS:
                write_links(campaign, stream, url)
            else:
                write_judgements(campaign, stream)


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
            warn(imported.faults)
            faults += len(imported.faults)
            print(
                f"{file}: assignments added: {imported.new}; there already: {imported.known}; "
                f"rejected on Mechanical Turk: {imported.rejected}"
            )
    if faults:
        raise TreespeakError(f"faulty assignments were left out: {faults}; the rest are stored")
