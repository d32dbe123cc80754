"""NIST-4 (Doddington 2002), as each task's official scorer computes it.

The two differ only with several references. Columns of the statistics: information for each
order, n-grams for each order, and reference length.
"""

import math

import numpy as np

from treespeak.metrics.corpus import ORDER, Array, Corpus, divide

# Output two thirds as long as the references scores half.
_BETA = math.log(0.5) / math.log(1.5) ** 2


def nltk_statistics(corpus: Corpus) -> Array:
    """For each order, only the best reference counts: of equals, the longest."""
    overlap = corpus.overlap
    gains = overlap.information_by_reference  # [sentence, reference, order]
    best = gains.max(axis=1, keepdims=True)
    lengths = np.where(gains >= best - 1e-9, np.nan_to_num(overlap.lengths)[:, :, None], 0)
    return np.column_stack([best[:, 0], overlap.totals, lengths.max(axis=1).mean(axis=1)])


def mteval_statistics(corpus: Corpus) -> Array:
    """An n-gram may match any reference. The length to reach is their mean, a gap counting 0."""
    overlap = corpus.overlap
    length = np.nansum(overlap.lengths, axis=1) / corpus.reference_sets
    return np.column_stack([overlap.information, overlap.totals, length])


def score(sums: Array) -> Array:
    ratio = np.clip(divide(sums[:, ORDER], sums[:, -1]), 1e-9, 1)
    brevity = np.exp(_BETA * np.log(ratio) ** 2)
    return brevity * divide(sums[:, :ORDER], sums[:, ORDER:-1]).sum(axis=1)
