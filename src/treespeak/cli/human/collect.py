"""`treespeak human serve`, `invite` and `study`: giving raters their links."""

import re
import sys
from typing import Annotated

import typer

from treespeak.cli.human.options import PORT, CampaignFile, Url, address
from treespeak.errors import TreespeakError, require

# With no --url, `serve` records an IP address or the machine's own name, and neither is public.
_PUBLIC = re.compile(r"https://|http://[^/:]+\.(?!local)[a-z][^./:]*([/:]|$)", re.I)


def serve(
    path: CampaignFile,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines connect.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 for any.")] = PORT,
    url: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The public address, behind a proxy.")
    ] = None,
) -> None:
    """Print each rater's link, and serve the rating pages until interrupted."""
    require("fastapi", "web")
    require("uvicorn", "web")
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.pages.summary import links_table
    from treespeak.human.study import Studies
    from treespeak.reports.terminal import print_tables
    from treespeak.web import server
    from treespeak.web.rating import rating_app

    with Campaign(path) as campaign, server.listen(host, port) as listener:
        local = server.address(listener)
        public = address(campaign, url or local)
        campaign.set("url", public)
        studies = [f"Study {each.id}: {each.link(public)}" for each in Studies(campaign).all()]
        print_tables([links_table(campaign, public)], studies)
        sys.stdout.flush()
        print(f"Serving at {local}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(rating_app(campaign), listener)


def invite(
    path: CampaignFile,
    batches: Annotated[list[int], typer.Argument(metavar="BATCH...", help="Batch numbers.")],
    url: Url = None,
) -> None:
    """Print a link for one more rater, who will rate the batches given."""
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.raters import link

    with Campaign(path) as campaign:
        public, rater = address(campaign, url), campaign.add_rater(batches)
        print(rater.name, link(public, rater.token))


def study(
    path: CampaignFile,
    completion_url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where participants go when they have finished.")
    ],
    url: Url = None,
    dataset: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this dataset. Repeat it for several."),
    ] = None,
    design: Annotated[
        str, typer.Option(metavar="NAMES", help="Only these designs, with commas.")
    ] = "",
    parameter: Annotated[
        str, typer.Option(metavar="NAME", help="The query parameter with the participant's id.")
    ] = "PROLIFIC_PID",
    timeout: Annotated[
        int,
        typer.Option(
            min=1,
            max=100_000,
            metavar="MINUTES",
            help="Offer a batch again after this long without an answer.",
        ),
    ] = 30,
) -> None:
    """Print one link for Prolific or its like, which gives each participant a batch."""
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.study import Studies

    with Campaign(path) as campaign:
        public = address(campaign, url)
        if not url and not _PUBLIC.match(public):
            raise TreespeakError("give the address that participants can reach, as --url https://…")
        designs = design.lower().replace(",", " ").split()
        made = Studies(campaign).add(completion_url, parameter, timeout, dataset or [], designs)
        print(made.link(public))
        places = len(made.batches) * campaign.raters_wanted()
    print(f"Places to ask for in study {made.id}: {places:,}", file=sys.stderr)
