"""CSV files, which people open in spreadsheets."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import IO

from treespeak.errors import TreespeakError
from treespeak.formats.lines import MAX_LINE

_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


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


@dataclass(frozen=True)
class Header:
    """A table's column names in lower case, their line from 1, and what separates them."""

    columns: list[str]
    line: int
    delimiter: str


def find_header(
    lines: Sequence[str], needed: Sequence[str], delimiters: str = ",\t;"
) -> Header | None:
    """The first line that has the columns needed. A title may stand above it."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    for number, line in enumerate(lines[:50], 1):
        for delimiter in sorted(delimiters, key=line.count, reverse=True):
            [cells] = csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True)
            columns = [cell.strip().lower() for cell in cells]
            if {column.lower() for column in needed} <= set(columns):
                return Header(columns, number, delimiter)
    return None


def read_rows(
    lines: Sequence[str], header: Header, name: str
) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and cells of each row under the header."""
    columns = header.columns
    body = (line + "\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    try:
        if twice := [column for column in columns if column and columns.count(column) > 1]:
            raise csv.Error(f"the column {twice[0][:40]!r} is there twice")
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells[len(columns) :]):
                raise csv.Error(f"the row has {len(cells)} cells, and the header {len(columns)}")
            # Files joined with `cat` repeat the header.
            if any(cells) and [cell.lower() for cell in cells] != columns:
                # Mechanical Turk leaves off the empty cells at the end of a row.
                cells += [""] * len(columns)
                yield header.line + reader.line_num, dict(zip(columns, cells, strict=False))
    except csv.Error as error:
        line = header.line + reader.line_num
        raise TreespeakError(f"cannot read the table: {error}", name, line) from None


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
