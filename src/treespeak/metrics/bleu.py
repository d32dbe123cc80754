"""BLEU-4 (Papineni et al. 2002), as each task's official scorer computes it.

Columns of the statistics: matches for each order, n-grams for each order, output length and
reference length.
"""

import numpy as np

from treespeak.metrics.corpus import ORDER, Array, Corpus, divide


def statistics(corpus: Corpus) -> Array:
    overlap = corpus.overlap
    length = overlap.totals[:, :1]
    # The reference closest in length; the quarter settles a tie for the shorter one.
    closest = np.nanargmin(np.abs(overlap.lengths - length + 0.25), axis=1, keepdims=True)
    # NLTK, which SR'19 used, has every sentence add at least 1 to every denominator.
    totals = np.maximum(overlap.totals, 1) if corpus.task == "sr19" else overlap.totals
    return np.hstack(
        [overlap.matches, totals, length, np.take_along_axis(overlap.lengths, closest, axis=1)]
    )


def nltk_score(sums: Array) -> Array:
    """NLTK's smoothing method 2: add 1 to the counts of every order but the first."""
    added = np.arange(ORDER) > 0
    return _combine(divide(sums[:, :ORDER] + added, sums[:, ORDER:-2] + added), sums)


def mteval_score(sums: Array) -> Array:
    """mteval-v13a's smoothing: the kth order without a match counts 1/2^k of one."""
    matches, totals = sums[:, :ORDER], sums[:, ORDER:-2]
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    return _combine(np.where(totals > 0, divide(smoothed, totals), 1), sums)


def _combine(precisions: Array, sums: Array) -> Array:
    length, wanted = sums[:, -2], sums[:, -1]
    brevity = np.exp(np.minimum(1 - divide(wanted, length), 0)) * (length > 0)
    return 100 * brevity * precisions.prod(axis=1) ** (1 / ORDER)
