"""A campaign's judgements and links as CSV."""

import json
from typing import IO

from treespeak.human.campaign.store import Campaign, Judgement
from treespeak.human.exchange.spreadsheet import write_csv

JUDGEMENT_COLUMNS = (
    *("rater", "dataset", "design", "batch", "position", "kind", "original", "sentence"),
    *("system", "text", "reference", "score", "system_b", "text_b", "clarity", "fluency"),
    *("edited", "edits", "seconds", "time"),
)
LINK_COLUMNS = ("rater", "dataset", "design", "batches", "done", "total", "code", "link")

_CHOICES = {"first": "A", "second": "B", "neither": "neither"}


def write_judgements(campaign: Campaign, stream: IO[str]) -> None:
    """A row for each judgement, and for each system where several wrote the same text."""
    rows = (row for judgement in campaign.judgements() for row in _rows(judgement))
    write_csv(stream, JUDGEMENT_COLUMNS, ([*map(row.get, JUDGEMENT_COLUMNS)] for row in rows))


def _rows(judgement: Judgement) -> list[dict[str, object]]:
    item, answer = judgement.item, judgement.answer
    row = vars(judgement) | vars(item) | item.shown
    if judgement.design == "preference":
        row |= {name: _CHOICES[choice] for name, choice in answer.items()}
        row |= {"text": item.shown["first"], "text_b": item.shown["second"]}
        return [row | {"system": item.systems[0], "system_b": item.systems[1]}]
    if judgement.design == "post-editing":
        row |= {"edited": answer["text"], "edits": json.dumps(answer["edits"], ensure_ascii=False)}
    else:
        row |= answer
    return [row | {"system": system} for system in item.systems]


def write_links(campaign: Campaign, stream: IO[str], url: str) -> None:
    """A row for each rater, with their progress, completion code and link."""
    rows = []
    for rater in campaign.raters():
        progress = campaign.progress(rater)
        row = vars(progress) | {
            "rater": rater.name,
            "batches": " ".join(map(str, progress.batches)),
            "code": rater.code,
            "link": link(url, rater.token),
        }
        rows.append([row[column] for column in LINK_COLUMNS])
    write_csv(stream, LINK_COLUMNS, rows)


def link(url: str, token: str) -> str:
    """A rater's link on the server at `url`."""
    return f"{url.rstrip('/')}/r/{token}"
