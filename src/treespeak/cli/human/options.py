"""Options that the `human` commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from treespeak.human.campaign.store import Campaign

PORT = 8019

CampaignFile = Annotated[Path, typer.Argument(metavar="CAMPAIGN", help="A campaign's file.")]
Url = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Where raters reach the server. By default, where it was last served.",
    ),
]
Exclude = Annotated[
    list[str] | None,
    typer.Option(
        metavar="RATER", help="Leave out a rater, by name or platform id. Repeat it for several."
    ),
]


def address(campaign: "Campaign", url: str | None) -> str:
    """Where links should lead."""
    from treespeak.human.study import check_address

    if url is not None:
        check_address(url, "--url")
    return url or campaign.setting("url") or f"http://127.0.0.1:{PORT}"
