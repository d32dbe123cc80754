"""`treespeak human create`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from treespeak.cli.options import warn


def _count(text: str) -> typer.models.OptionInfo:
    return typer.Option(min=1, metavar="N", help=text, show_default=False)


def create(
    ref: Annotated[
        list[Path],
        typer.Option(metavar="FILE_OR_FOLDER", help="References; repeat for several datasets."),
    ],
    outputs: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="OUTPUT...",
            help="Untokenised outputs, or folders of them: SYSTEM.txt, SYSTEM-T2.txt or "
            "SYSTEM/en_ewt.txt.",
        ),
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The campaign to make.")
    ] = Path("campaign.sqlite"),
    design: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            help="Any of meaning, readability, preference, post-editing and alternatives, "
            "with commas.",
        ),
    ] = "meaning,readability",
    sample: Annotated[
        int | None, _count("Sentences to rate: 500 for meaning and readability, else 100.")
    ] = None,
    batch_size: Annotated[
        int | None,
        _count("Items in a batch: 100 for meaning and readability, 50 for preference, else 25."),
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
    from treespeak.human.pages.summary import contents_table
    from treespeak.reports.terminal import print_tables

    designs = list(dict.fromkeys(name.strip().lower() for name in design.split(",")))
    if unknown := [name for name in designs if name not in DESIGNS]:
        cause = f"there is no design {unknown[0]!r}; choose from {', '.join(DESIGNS)}"
        raise typer.BadParameter(cause, param_hint="--design")
    notes: list[str] = []
    if outputs:
        datasets = load_datasets(outputs, ref, lang, notes)
    elif designs != ["alternatives"] or any(each.is_dir() for each in ref):
        cause = "give outputs; only --design alternatives, with files as --ref, needs none"
        raise typer.BadParameter(cause, param_hint="OUTPUT")
    else:
        datasets = [
            replace(load_datasets([each], [each], lang, notes)[0], systems=[]) for each in ref
        ]
    if (documents or lang) and len(datasets) > 1:
        raise typer.BadParameter("--documents and --lang are for a campaign with one dataset")
    if documents:
        datasets[0].documents = read_documents(documents, datasets[0])
    plan = Plan(designs, sample, batch_size, judgements, raters, seed)
    warn(notes + create_campaign(output, datasets, plan))
    with Campaign(output) as campaign:
        print_tables([contents_table(campaign)])
    print(f"Next: treespeak human serve {output}", file=sys.stderr)
