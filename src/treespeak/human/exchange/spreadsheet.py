"""CSV files, which people open in spreadsheets."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from treespeak.errors import TreespeakError
from treespeak.formats.lines import MAX_LINE, Source, read_lines, source_name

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


def write_csv(stream: IO[str], header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table. All text is quoted, so that no other separator can start a cell."""
    stream.write(",".join(header) + "\n")
    writer = csv.writer(stream, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(as_text, row) for row in rows)


def read_table(source: Source) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and cells of each row of a CSV or TSV file with a header."""
    name = source_name(source)
    lines = [line + "\n" for line in read_lines(source)]
    first = next((line for line in lines if line.strip()), "")
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    reader = csv.reader(lines, delimiter=max(",\t;", key=first.count), strict=True)
    header: list[str] = []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if not any(cells):
                continue
            if not header:
                header = cells
                if twice := [cell for cell in header if cell and header.count(cell) > 1]:
                    raise csv.Error(f"the column {twice[0][:40]!r} is there twice")
            elif any(cells[len(header) :]):
                raise csv.Error(f"the row has {len(cells)} cells, and the header {len(header)}")
            else:
                # Mechanical Turk leaves off the empty cells at the end of a row.
                yield reader.line_num, dict(zip(header, cells + [""] * len(header), strict=False))
    except csv.Error as error:
        raise TreespeakError(f"cannot read the table: {error}", name, reader.line_num) from None
