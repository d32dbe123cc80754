"""`treespeak human export` and `import`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from treespeak.cli.human.options import CampaignFile, Exclude, Url, address
from treespeak.cli.options import warn
from treespeak.errors import TreespeakError


class Export(StrEnum):
    JUDGEMENTS = "judgements"
    LINKS = "links"
    PARTICIPANTS = "participants"
    REFERENCES = "references"
    ANONYMISED = "anonymised"


def export(
    path: CampaignFile,
    what: Annotated[
        Export,
        typer.Option("--format", help="The first three are CSV, and the others are folders."),
    ] = Export.JUDGEMENTS,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PATH", help="A file or a folder.")
    ] = None,
    url: Url = None,
    exclude: Exclude = None,
) -> None:
    """Write a campaign's judgements, raters, alternative references or outputs."""
    from treespeak.formats.output import open_output
    from treespeak.human.analysis.ratings import under_pseudonyms
    from treespeak.human.campaign.outline import outlines
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange import judgements, raters, texts
    from treespeak.reports.table import Table
    from treespeak.reports.terminal import print_tables

    judged = what in (Export.JUDGEMENTS, Export.REFERENCES)
    if exclude and not judged:
        raise typer.BadParameter("it is for judgements and references", param_hint="--exclude")
    with Campaign(path) as campaign:
        kept = under_pseudonyms(campaign, exclude or [], []) if judged else []
        if what in (Export.JUDGEMENTS, Export.LINKS, Export.PARTICIPANTS):
            with open_output(output and str(output), [path], private=not judged) as stream:
                if what == Export.LINKS:
                    raters.write_links(campaign, stream, address(campaign, url))
                elif what == Export.PARTICIPANTS:
                    raters.write_participants(campaign, stream)
                else:
                    judgements.write_judgements(stream, outlines(campaign), kept)
        elif output is None:
            raise typer.BadParameter("give a folder for the files", param_hint="--output")
        elif what == Export.REFERENCES:
            print(*texts.export_references(campaign, kept, output), sep="\n")
        else:
            key = [
                [alias, name] for name, alias in texts.export_anonymised(campaign, output).items()
            ]
            print_tables(
                [Table(f"The key, which is not in {output}", ["Alias", "System"], "ll", key)]
            )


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
