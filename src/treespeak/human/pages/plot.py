"""A ranking as an SVG plot: each system's score with its 95% interval."""

import math
import textwrap

from markupsafe import Markup

from treespeak.human.analysis.results import Ranking
from treespeak.reports.html import render

_AXES = {"z": "Mean z-score", "preferred": "Preferred %", "hter": "HTER"}
_WIDTH, _MARGIN, _LEADING, _LETTERS = 360, 20, 14, 44


def ticks(low: float, high: float) -> list[float]:
    """Round numbers that span a range.

    >>> ticks(-0.42, 0.61)
    [-0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6, 0.8]
    """
    if high - low < 1e-6:
        low, high = low - 1, high + 1
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(
        power * each for each in (1, 2, 2.5, 5, 10) if power * each * 6 >= high - low - 1e-9
    )
    places = range(math.floor(low / step), math.ceil(high / step) + 1)
    return [round(place * step, 10) for place in places]


def plot(ranking: Ranking) -> Markup:
    """Systems run down the plot in order, under their whole names, every other cluster shaded."""
    floor, ceiling = {"preferred": (0, 100), "hter": (0, math.inf)}.get(
        ranking.measure, (-math.inf, math.inf)
    )
    clusters = list(dict.fromkeys(each.cluster for each in ranking.systems if each.cluster))
    rows, ends, top = [], [], 0
    for each in ranking.systems:
        value = each.scores[ranking.measure]
        low, high = (min(max(end, floor), ceiling) for end in each.interval or (value, value))
        label = textwrap.wrap(each.system, _LETTERS)
        y = top + _LEADING * len(label) + 12
        place = {"top": top, "y": y, "shaded": each.cluster in clusters[::2]}
        rows.append(
            {"standing": each, "label": label, "value": value, "low": low, "high": high} | place
        )
        ends += [low, high]
        top = y + 10
    marks = ticks(min(ends), max(ends))

    def x(value: float) -> str:
        share = (value - marks[0]) / (marks[-1] - marks[0])
        return f"{_MARGIN + share * (_WIDTH - 2 * _MARGIN):.1f}"

    axis = f"{_AXES[ranking.measure]}, with 95% intervals"
    sizes = {"width": _WIDTH, "bottom": top, "leading": _LEADING}
    return Markup(render("human/pages/plot.svg", rows=rows, marks=marks, x=x, axis=axis, **sizes))
