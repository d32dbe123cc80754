"""Tables in LaTeX, to \\input into a paper that loads booktabs."""

import re
from collections.abc import Iterable

from treespeak.reports.table import Table

_ESCAPES = str.maketrans(
    {each: "\\" + each for each in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "≤": r"$\leq$", "–": "--"}
    # After the \\ that ends a row, these would be read as its options.
    | {"[": "{[}", "*": "{*}"}
)
# A float cannot break across pages.
_MAX_ROWS = 40


def latex_tables(tables: Iterable[Table], notes: Iterable[str] = ()) -> str:
    """A float for each table, after the notes as comments."""
    comments = ["These tables need \\usepackage{booktabs,graphicx}.", *notes]
    parts = ["".join(f"% {' '.join(comment.split())}\n" for comment in comments)]
    for table in tables:
        parts += [_float(table, start) for start in range(0, len(table.rows), _MAX_ROWS)]
    return "\n".join(parts)


def escape(text: str) -> str:
    r"""Text that LaTeX prints as it is.

    >>> print(escape("en_ewt & 5%"), escape("-0.25"))
    en\_ewt \& 5\% $-$0.25
    """
    return re.sub(r"^-(?=[0-9])", "$-$", " ".join(text.split()).translate(_ESCAPES))


def _float(table: Table, start: int) -> str:
    def line(cells: list[str]) -> str:
        return " & ".join(map(escape, cells)) + r" \\"

    lines = [rf"\begin{{tabular}}{{{table.align}}}", r"\toprule", line(table.header), r"\midrule"]
    for index, row in enumerate(table.rows[start : start + _MAX_ROWS], start):
        lines += [r"\midrule"] * (index in table.rules) + [line(row)]
    lines += [r"\bottomrule", r"\end{tabular}"]
    caption = [f"{table.title}.", *(["Continued."] if start else [table.caption, *table.notes])]
    return "\n".join(
        [
            r"\begin{table}[htbp]",
            r"\centering\small",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            "\n".join(lines) + "}",
            rf"\caption{{{escape(' '.join(caption))}}}",
            "\\end{table}\n",
        ]
    )
