"""CSV files, which people open in spreadsheets."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import IO

from treespeak.errors import TreespeakError
from treespeak.formats.lines import MAX_LINE

Rows = dict[int, dict[str, str]]  # by line, and by column in lower case

_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_UNEVEN = "the row has {} cells, and the header {}"


def as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    Text that starts with an apostrophe gets one too, so removing one always undoes this.

    >>> as_text("=1+1"), as_text("'Tis so"), as_text("So it is"), as_text(-1)
    ("'=1+1", "''Tis so", 'So it is', -1)
    """
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA) or cell.startswith("'")):
        return "'" + cell
    return cell


def write_csv(stream: IO[str], header: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    """Write a table. All text is quoted, so that no other separator can start a cell."""
    stream.write(",".join(header) + "\n")
    writer = csv.writer(stream, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(row.get(column)) for column in header] for row in rows)


def read_table(
    lines: list[str], needed: Sequence[str], name: str, spaced: bool = False
) -> Rows | None:
    """The rows under the first line that has the columns needed, or None if no line has them.

    Args:
        spaced: Whether spaces may stand for tabs, as they do in WMT's own files.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    for top, line in enumerate(lines[:50], 1):  # a title may stand above the header
        for delimiter in [*sorted(",\t;", key=line.count, reverse=True), *[" "] * spaced]:
            columns = [cell.strip().lower() for cell in _cells(line, delimiter)]
            if {column.lower() for column in needed} <= set(columns):
                body = lines[top:]
                if spaced and delimiter.isspace():
                    body = [
                        _tabbed(it, len(columns), name, at) for at, it in enumerate(body, top + 1)
                    ]
                    delimiter = "\t"
                return _rows(body, columns, delimiter, name, top)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    line = line.replace("\t", " ").strip() if delimiter == " " else line.strip(" ")
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _tabbed(line: str, width: int, name: str, number: int) -> str:
    if not line.strip() or line.count("\t") == width - 1:
        return line
    if len(cells := _cells(line, " ")) != width:
        raise TreespeakError(_UNEVEN.format(len(cells), width), name, number)
    return "\t".join('"{}"'.format(cell.replace('"', '""')) for cell in cells)


def _rows(body: list[str], columns: list[str], delimiter: str, name: str, top: int) -> Rows:
    ended = (line + "\n" for line in body)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = {}
    try:
        if twice := [column for column in columns if column and columns.count(column) > 1]:
            raise csv.Error(f"the column {twice[0][:40]!r} is there twice")
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells[len(columns) :]):
                raise csv.Error(_UNEVEN.format(len(cells), len(columns)))
            # Files joined with `cat` repeat the header.
            if any(cells) and [cell.lower() for cell in cells] != columns:
                # Mechanical Turk leaves off the empty cells at the end of a row.
                cells += [""] * len(columns)
                rows[top + reader.line_num] = dict(zip(columns, cells, strict=False))
    except csv.Error as error:
        line = top + reader.line_num
        raise TreespeakError(f"cannot read the table: {error}", name, line) from None
    return rows


def read_number(cell: str) -> float | None:
    """The number in a cell, with a decimal point or comma, or None.

    >>> read_number("0,83"), read_number("−1.5"), read_number("83 %"), read_number("1.234,5")
    (0.83, -1.5, 0.83, None)
    """
    try:
        value = float(cell.removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value / 100 if cell.endswith("%") else value
