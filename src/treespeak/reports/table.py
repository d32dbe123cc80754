"""A table of text, and how figures are written in one."""

from dataclasses import dataclass, field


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
