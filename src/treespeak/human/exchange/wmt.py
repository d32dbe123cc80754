"""WMT's files of Direct Assessment judgements, such as `ad-latest.csv`."""

import csv
import io
import unicodedata
from dataclasses import replace

from treespeak.errors import TreespeakError
from treespeak.human.analysis.ratings import Rating
from treespeak.human.campaign.items import Kind
from treespeak.human.exchange.spreadsheet import Header, find_header, read_number, read_rows

_COLUMNS = ("WorkerId", "Input.src", "Input.trg", "sys_id", "type", "sid", "score")
_KINDS: dict[str, Kind] = {
    "SYSTEM": "system",
    "REPEAT": "repeat",
    "BAD_REF": "damaged",
    "REF": "reference",
}
_CRITERIA = {"ad": "adequacy", "fl": "fluency"}


def read_wmt(lines: list[str], name: str, notes: list[str]) -> list[Rating]:
    """The ratings in a file's lines. Each language pair is a dataset. Warnings go in `notes`."""
    header = find_header(lines, _COLUMNS) or find_header(
        [line.replace("\t", " ") for line in lines[:50]], _COLUMNS, " "
    )
    if not header:
        raise TreespeakError(
            "this is not a campaign, its exported judgements, or a WMT judgements file, whose "
            f"header has {', '.join(_COLUMNS)}",
            name,
            1,
        )
    if header.delimiter.isspace():
        lines = [_tabbed(line, header, name, number) for number, line in enumerate(lines, 1)]
        header = replace(header, delimiter="\t")
    rows = []
    for line, row in read_rows(lines, header, name):
        try:
            rows.append((row.get("hitid", ""), _rating(row)))
        except TreespeakError as error:
            raise TreespeakError(error.cause, name, line) from None
    if not rows:
        raise TreespeakError("there are no judgements in it", name)
    for names in zip(*((it.rater, it.dataset, it.systems[0]) for _, it in rows), strict=True):
        spellings: dict[str, str] = {}
        for each in dict.fromkeys(names):
            plain = unicodedata.normalize("NFKC", each).casefold().replace(".-", "-").rstrip(".")
            if spellings.setdefault(plain, each) != each:
                notes.append(
                    f"{name} has both {spellings[plain]} and {each}, which are kept apart."
                )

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


def _tabbed(line: str, header: Header, name: str, number: int) -> str:
    """The line with tabs between its cells. WMT's own files mix tabs and spaces."""
    width = len(header.columns)
    if number <= header.line or not line.strip() or line.count("\t") == width - 1:
        return line
    [cells] = csv.reader([line.replace("\t", " ").strip()], delimiter=" ", skipinitialspace=True)
    if len(cells) != width:
        cause = f"the row has {len(cells)} cells, but the header has {width}"
        raise TreespeakError(cause, name, number)
    tabbed = io.StringIO()
    csv.writer(tabbed, delimiter="\t", lineterminator="").writerow(cells)
    return tabbed.getvalue()


def _rating(row: dict[str, str]) -> Rating:
    if empty := [column for column in _COLUMNS if not row[column.lower()]]:
        raise TreespeakError(f"{empty[0]} is empty")
    if row["type"].upper() not in _KINDS:
        raise TreespeakError(f"the type {row['type'][:40]!r} is not one of {', '.join(_KINDS)}")
    score = read_number(row["score"].removesuffix("%"))
    if score is None or not 0 <= score <= 100:
        raise TreespeakError(f"the score {row['score'][:40]!r} is not a number from 0 to 100")
    pair = f"{row['input.src']}-{row['input.trg']}"
    criterion = row.get("input.item") or "ad"
    return Rating(
        row["workerid"],
        pair,
        pair,
        _CRITERIA.get(criterion, criterion),
        (row["sys_id"],),
        row["sid"],
        _KINDS[row["type"].upper()],
        score,
    )
