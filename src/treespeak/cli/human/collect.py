"""`treespeak human serve` and `invite`: giving raters their links."""

import sys
from typing import Annotated

import typer

from treespeak.cli.human.options import PORT, URL, CampaignFile, Url
from treespeak.errors import require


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
    from treespeak.reports.terminal import print_tables
    from treespeak.web import server
    from treespeak.web.rating import rating_app

    with Campaign(path) as campaign, server.listen(host, port) as listener:
        address = server.address(listener)
        print_tables([links_table(campaign, url or address)])
        sys.stdout.flush()
        print(f"Serving at {address}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(rating_app(campaign), listener)


def invite(
    path: CampaignFile,
    batches: Annotated[list[int], typer.Argument(metavar="BATCH...", help="Batch numbers.")],
    url: Url = URL,
) -> None:
    """Print a link for one more rater, who will rate the batches given."""
    from treespeak.human.campaign.store import Campaign
    from treespeak.human.exchange.export import link

    with Campaign(path) as campaign:
        rater = campaign.add_rater(batches)
    print(rater.name, link(url, rater.token))
