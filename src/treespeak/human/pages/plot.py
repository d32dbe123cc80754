"""A ranking as an SVG plot: each system's score with its 95% interval."""

import math
from html import escape

from treespeak.human.analysis.results import Ranking

_AXES = {"z": "Mean z-score", "preferred": "Preferred %", "hter": "HTER"}
_WIDTH, _ROW, _NAMES, _MARGIN, _AXIS = 500, 28, 170, 20, 44
_NAME_LENGTH = 20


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


def plot(ranking: Ranking) -> str:
    """Systems run down the plot in order, with every other cluster shaded."""
    values = [each.scores[ranking.measure] for each in ranking.systems]
    floor, ceiling = {"preferred": (0, 100), "hter": (0, math.inf)}.get(
        ranking.measure, (-math.inf, math.inf)
    )
    bounds = [
        [min(max(end, floor), ceiling) for end in each.interval or (value, value)]
        for each, value in zip(ranking.systems, values, strict=True)
    ]
    marks = ticks(min(low for low, _ in bounds), max(high for _, high in bounds))
    bottom = _ROW * len(values)

    def x(value: float) -> str:
        share = (value - marks[0]) / (marks[-1] - marks[0])
        return f"{_NAMES + share * (_WIDTH - _NAMES - _MARGIN):.1f}"

    clusters = list(dict.fromkeys(each.cluster for each in ranking.systems if each.cluster))
    parts = [
        f'<rect class="band" y="{_ROW * row}" width="{_WIDTH}" height="{_ROW}"/>'
        for row, each in enumerate(ranking.systems)
        if each.cluster in clusters[::2]
    ]
    for mark in marks:
        parts.append(f'<path class="grid" d="M{x(mark)} 0V{bottom}"/>')
        parts.append(f'<text class="tick" x="{x(mark)}" y="{bottom + 16}">{mark:zg}</text>')
    for row, (each, value, (low, high)) in enumerate(
        zip(ranking.systems, values, bounds, strict=True)
    ):
        y = _ROW * row + _ROW // 2
        name = each.system
        short = name if len(name) <= _NAME_LENGTH else f"{name[:9]}…{name[-10:]}"
        parts.append(
            f'<g class="{"system" if each.cluster else "human"}">'
            f"<title>{escape(name)}: {value:.3f}</title>"
            f'<text x="{_NAMES - 10}" y="{y + 4}">{escape(short)}</text>'
            f'<path d="M{x(low)} {y}H{x(high)}"/><circle cx="{x(value)}" cy="{y}" r="4"/></g>'
        )
    axis = f"{_AXES[ranking.measure]}, with 95% intervals"
    middle = x((marks[0] + marks[-1]) / 2)
    parts.append(f'<text class="tick" x="{middle}" y="{bottom + 36}">{axis}</text>')
    box = f"0 0 {_WIDTH} {bottom + _AXIS}"
    return f'<svg viewBox="{box}" role="img" aria-label="{axis}">{"".join(parts)}</svg>'
