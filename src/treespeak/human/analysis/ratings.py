"""Direct Assessment scores, from a campaign or from a WMT judgements file."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.human.campaign.items import Kind
from treespeak.human.campaign.store import Judgement

_COLUMNS = ("WorkerId", "Input.src", "Input.trg", "sys_id", "type", "sid", "score")
_KINDS: dict[str, Kind] = {
    "SYSTEM": "system",
    "REPEAT": "repeat",
    "BAD_REF": "damaged",
    "REF": "reference",
}
_CRITERIA = {"ad": "adequacy", "fl": "fluency"}
_SPACED_CELL = re.compile(r'"[^"]*"|\S+')


@dataclass(frozen=True, slots=True)
class Rating:
    """A score. For a control, `original` is the same rater's score of the item that it checks."""

    rater: str
    language: str
    dataset: str
    criterion: str
    systems: tuple[str, ...]
    sentence: str
    kind: Kind
    score: float
    original: float | None = None


def campaign_ratings(judgements: list[Judgement], languages: Mapping[str, str]) -> list[Rating]:
    """The ratings in some slider judgements. `languages` gives each dataset's language."""
    scores = {(each.rater, each.batch, each.position): each.answer["score"] for each in judgements}
    return [
        Rating(
            each.rater,
            languages[each.dataset],
            each.dataset,
            each.design,
            each.item.systems,
            str(each.item.sentence),
            each.item.kind,
            each.answer["score"],
            scores.get((each.rater, each.batch, each.item.original or 0)),
        )
        for each in judgements
    ]


def read_wmt(source: Source) -> list[Rating]:
    """Read a file like WMT's `ad-latest.csv`. Each language pair is a dataset."""
    name = source_name(source)
    rows = []
    for line, row in _rows(read_lines(source), name):
        try:
            rows.append((row.get("HITId", ""), _rating(row)))
        except TreespeakError as error:
            raise TreespeakError(error.cause, name, line) from None
    if not rows:
        raise TreespeakError("there are no judgements in it", name)

    def item(hit: str, rating: Rating) -> tuple[object, ...]:
        return hit, rating.rater, rating.dataset, rating.criterion, rating.systems, rating.sentence

    originals = {item(hit, each): each.score for hit, each in rows if each.kind == "system"}
    alone = {each.systems[0] for _, each in rows}
    ratings = []
    for hit, rating in rows:
        # WMT joins with + the systems that wrote the same text, but a name may hold one too.
        parts = tuple(rating.systems[0].split("+"))
        systems = parts if alone.issuperset(parts) else rating.systems
        original = None if rating.kind == "system" else originals.get(item(hit, rating))
        ratings.append(replace(rating, systems=systems, original=original))
    return ratings


def _rows(lines: Iterable[str], name: str) -> Iterator[tuple[int, dict[str, str]]]:
    header: list[str] = []
    commas = False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        commas = commas or (not header and "," in line)
        # WMT's own files mix tabs and spaces.
        split = line.split(",") if commas else _SPACED_CELL.findall(line)
        cells = [cell.strip().strip('"') for cell in split]
        if not header:
            header = cells
            if missing := [column for column in _COLUMNS if column not in header]:
                raise TreespeakError(
                    "this is neither a campaign nor a WMT judgements file, whose header has "
                    + ", ".join(missing),
                    name,
                    number,
                )
        elif len(cells) != len(header):
            cause = f"the row has {len(cells)} cells, but the header has {len(header)}"
            raise TreespeakError(cause, name, number)
        elif cells != header:  # Files joined with `cat` repeat it.
            yield number, dict(zip(header, cells, strict=True))


def _rating(row: dict[str, str]) -> Rating:
    if empty := [column for column in _COLUMNS if not row[column]]:
        raise TreespeakError(f"{empty[0]} is empty")
    if row["type"] not in _KINDS:
        raise TreespeakError(f"the type {row['type'][:40]!r} is not one of {', '.join(_KINDS)}")
    try:
        score = float(row["score"])
    except ValueError:
        score = math.nan
    if not 0 <= score <= 100:
        raise TreespeakError(f"the score {row['score'][:40]!r} is not a number from 0 to 100")
    pair = f"{row['Input.src']}-{row['Input.trg']}"
    criterion = row.get("Input.item") or "ad"
    return Rating(
        row["WorkerId"],
        pair,
        pair,
        _CRITERIA.get(criterion, criterion),
        (row["sys_id"],),
        row["sid"],
        _KINDS[row["type"]],
        score,
    )
