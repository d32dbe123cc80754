"""Options that the `human` commands share."""

from pathlib import Path
from typing import Annotated

import typer

PORT = 8019
URL = f"http://127.0.0.1:{PORT}"

CampaignFile = Annotated[Path, typer.Argument(metavar="CAMPAIGN", help="A campaign's file.")]
Url = Annotated[str, typer.Option(metavar="ADDRESS", help="Where raters reach the server.")]
