"""BLEU-4 (Papineni et al. 2002) and NIST-4 (Doddington 2002), as the official scorers have them.

SR'19 used NLTK, and SR'11 mteval. Their NISTs differ only with several references.
"""

import math

import numpy as np

from treespeak.metrics.corpus import ORDER, Array, Corpus, divide

# Output two thirds as long as the references scores half.
_BETA = math.log(0.5) / math.log(1.5) ** 2


def bleu_statistics(corpus: Corpus) -> Array:
    """Matches for each order, n-grams for each order, output length and reference length."""
    overlap = corpus.overlap
    length = overlap.totals[:, :1]
    # The reference closest in length; the quarter settles a tie for the shorter one.
    closest = np.nanargmin(np.abs(overlap.lengths - length + 0.25), axis=1, keepdims=True)
    # NLTK, which SR'19 used, has every sentence add at least 1 to every denominator.
    totals = np.maximum(overlap.totals, 1) if corpus.task == "sr19" else overlap.totals
    return np.hstack(
        [overlap.matches, totals, length, np.take_along_axis(overlap.lengths, closest, axis=1)]
    )


def nltk_bleu(sums: Array) -> Array:
    """NLTK's smoothing method 2: add 1 to the counts of every order but the first."""
    added = np.arange(ORDER) > 0
    return _combine(divide(sums[:, :ORDER] + added, sums[:, ORDER:-2] + added), sums)


def mteval_bleu(sums: Array) -> Array:
    """mteval-v13a's smoothing: the kth order without a match counts 1/2^k of one."""
    matches, totals = sums[:, :ORDER], sums[:, ORDER:-2]
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    return _combine(np.where(totals > 0, divide(smoothed, totals), 1), sums)


def _combine(precisions: Array, sums: Array) -> Array:
    length, wanted = sums[:, -2], sums[:, -1]
    brevity = np.exp(np.minimum(1 - divide(wanted, length), 0)) * (length > 0)
    return 100 * brevity * precisions.prod(axis=1) ** (1 / ORDER)


def nltk_nist_statistics(corpus: Corpus) -> Array:
    """For each order, only the best reference counts: of equals, the longest."""
    overlap = corpus.overlap
    gains = overlap.information_by_reference  # [sentence, reference, order]
    best = gains.max(axis=1, keepdims=True)
    lengths = np.where(gains >= best - 1e-9, np.nan_to_num(overlap.lengths)[:, :, None], 0)
    return np.column_stack([best[:, 0], overlap.totals, lengths.max(axis=1).mean(axis=1)])


def mteval_nist_statistics(corpus: Corpus) -> Array:
    """An n-gram may match any reference. The length to reach is their mean, a gap counting 0."""
    overlap = corpus.overlap
    length = np.nansum(overlap.lengths, axis=1) / corpus.reference_sets
    return np.column_stack([overlap.information, overlap.totals, length])


def nist(sums: Array) -> Array:
    """The columns are information for each order, n-grams for each order, and reference length."""
    ratio = np.clip(divide(sums[:, ORDER], sums[:, -1]), 1e-9, 1)
    brevity = np.exp(_BETA * np.log(ratio) ** 2)
    return brevity * divide(sums[:, :ORDER], sums[:, ORDER:-1]).sum(axis=1)
