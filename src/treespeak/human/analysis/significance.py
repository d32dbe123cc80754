"""Tests between systems, and the clusters that they give."""

import itertools
import math
import statistics
from collections.abc import Mapping, Sequence

from treespeak.errors import require
from treespeak.human.analysis.results import Comparison, Ranking, Standing
from treespeak.human.campaign.items import HUMAN

ALPHA = 0.05


def rank_sum_tests(
    ranked: Sequence[Standing], scores: Mapping[str, Sequence[float]]
) -> list[Comparison]:
    """One-sided Wilcoxon rank-sum tests that each system scores higher than those after it."""
    test = require("scipy.stats", "eval").mannwhitneyu
    comparisons = []
    for first, second in itertools.combinations([each.system for each in ranked], 2):
        p = float(test(scores[first], scores[second], alternative="greater").pvalue)
        comparisons.append(Comparison(first, second, 1.0 if math.isnan(p) else p))
    return comparisons


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment for making several tests.

    >>> holm([0.01, 0.04, 0.03])
    [0.03, 0.06, 0.06]
    """
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for done, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - done) * p_values[index]))
        adjusted[index] = highest
    return adjusted


def add_clusters(ranking: Ranking, beats: set[tuple[str, str]] | None = None) -> Ranking:
    """End a cluster wherever every system so far significantly beats every system below."""
    if beats is None:
        beats = {(each.first, each.second) for each in ranking.comparisons if each.p <= ALPHA}
    ranked = [each for each in ranking.systems if each.system != HUMAN]
    names = [each.system for each in ranked]
    start = 0
    for end in range(1, len(ranked) + 1):
        if beats.issuperset(itertools.product(names[:end], names[end:])):
            for standing in ranked[start:end]:
                standing.cluster = (start + 1, end)
            start = end
    return ranking


def ratio(
    parts: Sequence[float], wholes: Sequence[float]
) -> tuple[float, tuple[float, float] | None]:
    """A ratio of sums over sentences, with its 95% t interval if there are two or more."""
    value = math.fsum(parts) / math.fsum(wholes)
    if len(parts) < 2:
        return value, None
    # The mean of these residuals has the ratio's standard error.
    residuals = [part - value * whole for part, whole in zip(parts, wholes, strict=True)]
    error = statistics.stdev(residuals) / statistics.fmean(wholes) / math.sqrt(len(parts))
    margin = float(require("scipy.stats", "eval").t.ppf(0.975, len(parts) - 1)) * error
    return value, (value - margin, value + margin)
