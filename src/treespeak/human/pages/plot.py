"""A ranking as an SVG plot: each system's score with its 95% interval."""

import math
import textwrap

from markupsafe import Markup

from treespeak.human.analysis.results import Ranking
from treespeak.reports.html import render

_RANGES = {"z": (-math.inf, math.inf), "preferred": (0, 100), "hter": (0, math.inf)}
_LETTERS = 44  # in a line of a system's name


def ticks(low: float, high: float) -> list[float]:
    """Round numbers that span a range.

    >>> ticks(-0.42, 0.61)
    [-0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6, 0.8]
    """
    if high - low < 1e-6:
        low, high = low - 1, high + 1
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = power * next(it for it in (1, 2, 2.5, 5, 10) if power * it * 6 >= high - low - 1e-9)
    places = range(math.floor(low / step), math.ceil(high / step) + 1)
    return [round(place * step, 10) for place in places]


def plot(ranking: Ranking) -> Markup:
    floor, ceiling = _RANGES[ranking.measure]
    rows = []
    for each in ranking.systems:
        interval = each.interval or [each.scores[ranking.measure]] * 2
        ends = [min(max(end, floor), ceiling) for end in interval]
        rows.append((each, textwrap.wrap(each.system, _LETTERS), ends))
    marks = ticks(min(ends[0] for *_, ends in rows), max(ends[1] for *_, ends in rows))
    return Markup(render("human/pages/plot.svg", rows=rows, marks=marks, measure=ranking.measure))
