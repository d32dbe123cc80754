"""Tables for the terminal."""

import re
from collections.abc import Iterable

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from treespeak.human.pages.tables import Table

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def print_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> None:
    """Print tables, each distinct caption once, and then the notes."""
    screen = Console(highlight=False)
    # A cell must not be cut short to fit, so a wide table is left for the terminal to wrap.
    unbounded = Console(width=10_000, color_system=None)
    explained = set()
    for table in tables:
        grid = rich.table.Table(box=rich.box.HORIZONTALS, show_edge=False, pad_edge=False)
        for heading, side in zip(table.header, table.align, strict=True):
            grid.add_column(_text(heading), justify="left" if side == "l" else "right")
        for index, row in enumerate(table.rows):
            grid.add_row(*map(_text, row), end_section=index + 1 in table.rules)
        screen.print(_text(table.title), style="bold")
        with unbounded.capture() as drawn:
            unbounded.print(grid)
        for line in drawn.get().splitlines():
            screen.out(line.rstrip())
        if table.caption and table.caption not in explained:
            screen.print(_text(table.caption), style="dim")
            explained.add(table.caption)
        for note in table.notes:
            screen.print(_text(note))
        screen.print()
    for note in notes:
        screen.print(_text(note), soft_wrap=True)


def _text(cell: str) -> Text:
    return Text(_CONTROL.sub("\ufffd", cell))
