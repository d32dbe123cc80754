"""Tables in LaTeX, to \\input into a paper that loads booktabs."""

import re
from collections.abc import Iterable

from treespeak.reports.html import render
from treespeak.reports.table import Table

_ESCAPES = str.maketrans(
    {each: "\\" + each for each in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "≤": r"$\leq$", "–": "--"}
    # After the \\ that ends a row, these would be read as its options.
    | {"[": "{[}", "*": "{*}"}
)


def latex_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> str:
    """A float for each table, after the notes as comments."""
    return render("reports/tables.tex", tables=tables, notes=notes, escape=escape)


def escape(text: str) -> str:
    r"""Text that LaTeX prints as it is.

    >>> print(escape("en_ewt & 5%"), escape("-0.25"))
    en\_ewt \& 5\% $-$0.25
    """
    return re.sub(r"^-(?=[0-9])", "$-$", " ".join(text.split()).translate(_ESCAPES))
