"""Tables as plain columns, which unlike drawn ones are never cut to fit a terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterable

from rich.cells import cell_len

from treespeak.reports.table import Table

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def print_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> None:
    """Print tables, each distinct caption once, and then the notes."""
    width = shutil.get_terminal_size().columns
    explained = set()
    for table in tables:
        caption = "" if table.caption in explained else table.caption
        explained.add(caption)
        prose = [*textwrap.wrap(caption, width, break_on_hyphens=False), *table.notes]
        print(_printable(table.title), *_columns(table), *map(_printable, prose), "", sep="\n")
    for note in notes:
        print(_printable(note))


def _columns(table: Table) -> list[str]:
    rows = [[*map(_printable, row)] for row in (table.header, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for index, row in enumerate(rows, -1):
        if index in table.rules:
            lines.append("  " + "─" * (sum(widths) + 3 * len(widths) - 3))
        cells = []
        for cell, width, side in zip(row, widths, table.align, strict=True):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if side == "l" else padding + cell)
        lines.append(f"  {'   '.join(cells)}".rstrip())
    return lines


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)
