"""Bootstrap resampling of sentences (Koehn 2004), intervals, p-values and correlation."""

import math
import statistics
from collections.abc import Sequence

import numpy as np

from treespeak.errors import require
from treespeak.metrics.corpus import Array


def resample(tables: Sequence[Array], samples: int, seed: int) -> list[Array]:
    """Sum each table's rows over the same resamples: [sentence, column] to [sample, column].

    The draws depend only on the seed and the number of sentences, so systems are paired.
    """
    columns = np.hstack(tables).T.copy()
    count = columns.shape[1]
    random = np.random.default_rng(seed)
    sums = np.empty((samples, len(columns)))
    for row in sums:
        times = np.bincount(random.integers(count, size=count), minlength=count).astype(float)
        # Unlike `@`, this starts no BLAS threads, which cost more than they save here.
        np.einsum("cs,s->c", columns, times, out=row)
    return np.hsplit(sums, np.cumsum([table.shape[1] for table in tables[:-1]], dtype=int))


def interval(scores: Array) -> tuple[float, float]:
    """The middle 95% of resampled scores."""
    low, high = np.percentile(scores, [2.5, 97.5])
    return float(low), float(high)


def p_value(difference: float, resampled: Array) -> float:
    """The two-sided chance of a difference this large between systems that are equally good.

    The resampled differences, shifted to be centred on 0, stand in for such systems.
    """
    as_large = np.abs(resampled - difference) >= abs(difference) - 1e-9
    return (int(as_large.sum()) + 1) / (len(resampled) + 1)


def pearson(points: Sequence[tuple[float, float]]) -> float | None:
    """Pearson's r, or None if either side is constant. Two points always lie on a line."""
    sides = np.array(points, dtype=float).T
    if len(points) < 3 or any(side.std() <= 1e-11 * abs(side).max() for side in sides):
        return None
    return float(np.corrcoef(sides)[0, 1])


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
