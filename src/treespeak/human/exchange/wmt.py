"""WMT's files of Direct Assessment judgements, such as `ad-latest.csv`."""

import unicodedata

from treespeak.errors import TreespeakError
from treespeak.human.campaign.items import Item, Judgement, Kind
from treespeak.human.exchange.spreadsheet import Rows, read_number, read_table

_COLUMNS = ("WorkerId", "Input.src", "Input.trg", "sys_id", "type", "sid", "score")
_KINDS: dict[str, Kind] = {
    "SYSTEM": "system",
    "REPEAT": "repeat",
    "BAD_REF": "damaged",
    "REF": "reference",
}
_CRITERIA = {"ad": "adequacy", "fl": "fluency"}
_ITEM = ("hitid", "workerid", "pair", "criterion", "sys_id", "sid")  # as a control's original has


def read_wmt(lines: list[str], name: str, notes: list[str]) -> list[Judgement]:
    """The ratings in a file's lines. Each language pair is a dataset. Warnings go in `notes`."""
    if (rows := read_table(lines, _COLUMNS, name, spaced=True)) is None:
        cause = "this is not a campaign, its exported judgements, or a WMT judgements file"
        raise TreespeakError(f"{cause}, whose header has {', '.join(_COLUMNS)}", name, 1)
    if not rows:
        raise TreespeakError("there are no judgements in it", name)
    for line, row in rows.items():
        if fault := _fault(row):
            raise TreespeakError(fault, name, line)
        row["pair"] = f"{row['input.src']}-{row['input.trg']}"
        criterion = row.get("input.item") or "ad"
        row["criterion"] = _CRITERIA.get(criterion, criterion)
    for column in ("workerid", "pair", "sys_id"):
        spellings: dict[str, str] = {}
        for each in dict.fromkeys(row[column] for row in rows.values()):
            plain = unicodedata.normalize("NFKC", each).casefold().replace(".-", "-").rstrip(".")
            if (first := spellings.setdefault(plain, each)) != each:
                notes.append(f"{name} has both {first} and {each}, which are kept apart.")
    return _judgements(rows)


def _judgements(rows: Rows) -> list[Judgement]:
    """The file is one batch, in which an item's position is its line."""
    keys = {line: tuple(map(row.get, _ITEM)) for line, row in rows.items()}
    originals = {keys[line]: line for line, row in rows.items() if row["type"].upper() == "SYSTEM"}
    alone = {row["sys_id"] for row in rows.values()}
    sentences = {row["sid"]: line for line, row in rows.items()}  # a number for each id
    found = []
    for line, row in rows.items():
        # WMT joins with + the systems that wrote the same text, but a name may hold one too.
        parts = tuple(row["sys_id"].split("+"))
        systems = parts if alone.issuperset(parts) else (row["sys_id"],)
        kind = _KINDS[row["type"].upper()]
        item = Item(sentences[row["sid"]], systems, {}, kind, originals.get(keys[line]))
        answer = {"score": read_number(row["score"].removesuffix("%"))}
        experiment = (row["pair"], row["criterion"])
        found.append(Judgement(row["workerid"], *experiment, 1, line, item, answer))
    return found


def _fault(row: dict[str, str]) -> str | None:
    if empty := [column for column in _COLUMNS if not row[column.lower()]]:
        return f"{empty[0]} is empty"
    if row["type"].upper() not in _KINDS:
        return f"the type {row['type'][:40]!r} is not one of {', '.join(_KINDS)}"
    score = read_number(row["score"].removesuffix("%"))
    if score is None or not 0 <= score <= 100:
        return f"the score {row['score'][:40]!r} is not a number from 0 to 100"
    return None
