"""Bootstrap resampling of sentences (Koehn 2004), and correlation."""

from collections.abc import Sequence

import numpy as np

from treespeak.metrics.ngrams import Array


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
