"""A table of text, and how it is written for the terminal and in LaTeX."""

import re
import shutil
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field

from rich.cells import cell_len

from treespeak.reports.html import render

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_ESCAPES = str.maketrans(
    {each: "\\" + each for each in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "≤": r"$\leq$", "–": "--"}
    # After the \\ that ends a row, these would be read as its options.
    | {"[": "{[}", "*": "{*}"}
)


@dataclass
class Table:
    """Cells of text.

    Attributes:
        align: An l or r for each column. Those past its end are r.
        rules: The indices of the rows that have a line above them.
        figure: SVG for a page to show beside the table.
    """

    title: str
    header: list[str]
    align: str
    rows: list[list[str]]
    caption: str = ""
    rules: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    figure: str = ""

    def __post_init__(self) -> None:
        self.align = self.align.ljust(len(self.header), "r")


def fixed(value: float | None, decimals: int = 1) -> str:
    """A figure, or a dash for none."""
    return "–" if value is None else f"{value:z.{decimals}f}"


def p_value(value: float | None) -> str:
    """A p-value, which is never rounded to 0."""
    return "<0.001" if value is not None and value < 0.0005 else fixed(value, 3)


def print_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> None:
    """Print tables, each distinct caption once, and then the notes.

    The columns are plain, so unlike drawn ones they are never cut to fit a terminal.
    """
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


def latex_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> str:
    """A float for each table, after the notes as comments, for a paper that loads booktabs."""
    return render("reports/tables.tex", tables=tables, notes=notes, escape=escape)


def escape(text: str) -> str:
    r"""Text that LaTeX prints as it is.

    >>> print(escape("en_ewt & 5%"), escape("-0.25"))
    en\_ewt \& 5\% $-$0.25
    """
    return re.sub(r"^-(?=[0-9])", "$-$", " ".join(text.split()).translate(_ESCAPES))
