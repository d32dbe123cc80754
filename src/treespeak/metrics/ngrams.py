"""The n-grams that outputs share with their references, counted for a whole corpus at once."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

ORDER = 4


@dataclass(frozen=True, slots=True)
class Overlap:
    """Counts for each sentence. An n-gram matches at most as often as a reference has it.

    Attributes:
        totals: The output's n-grams, so that column 0 is its length. [sentence, order]
        lengths: Each reference's length, or NaN past the last. [sentence, reference]
        matches: The n-grams found in any reference. [sentence, order]
        information: The bits that those carry (Doddington 2002, equation 2). [sentence, order]
        information_by_reference: The same for each reference alone. [sentence, reference, order]
    """

    totals: Array
    lengths: Array
    matches: Array
    information: Array
    information_by_reference: Array


def count_overlap(sentences: Iterable[list[list[str]]]) -> Overlap:
    """Count n-grams, given for each sentence the output's words and then each reference's."""
    vocabulary: dict[str, int] = {}
    numbered, spans = array("q"), array("q")
    for number, texts in enumerate(sentences):
        for place, words in enumerate(texts):
            numbered.extend([vocabulary.setdefault(word, len(vocabulary)) for word in words])
            spans.extend((number, place, len(words)))
    tokens = np.asarray(numbered)
    numbers, places, sizes = np.asarray(spans).reshape(-1, 3).T
    count, sides = numbers[-1] + 1, places.max() + 1
    lengths = np.full((count, sides), np.nan)
    lengths[numbers, places] = sizes
    result = Overlap(
        totals=np.maximum(lengths[:, :1] - np.arange(ORDER), 0),
        lengths=lengths[:, 1:],
        matches=np.zeros((count, ORDER)),
        information=np.zeros((count, ORDER)),
        information_by_reference=np.zeros((count, sides - 1, ORDER)),
    )

    # One item for each n-gram occurrence; side 0 is the output.
    start = np.arange(len(tokens))
    sentence, side, end = (np.repeat(each, sizes) for each in (numbers, places, sizes.cumsum()))
    gram = np.zeros_like(tokens)
    frequency = np.array([np.count_nonzero(side)])  # of the empty n-gram, in the references
    for order in range(ORDER):
        fits = start + order < end
        start, sentence, side, end, gram = (
            each[fits] for each in (start, sentence, side, end, gram)
        )
        if not len(start):
            break
        keys, gram = np.unique(gram * len(vocabulary) + tokens[start + order], return_inverse=True)
        prefix_frequency = frequency[keys // len(vocabulary)]
        frequency = np.bincount(gram[side > 0], minlength=len(keys))
        bits = np.log2(np.maximum(prefix_frequency, 1) / np.maximum(frequency, 1))

        # A cell is one n-gram in one sentence.
        cells, cell = np.unique(sentence * len(keys) + gram, return_inverse=True)
        cell_sentence, cell_gram = np.divmod(cells, len(keys))
        counts = np.bincount(side * len(cells) + cell, minlength=sides * len(cells))
        counts = counts.reshape(sides, len(cells))
        shared = np.minimum(counts[0], counts[1:])  # [reference, cell]
        best, worth = shared.max(axis=0), bits[cell_gram]
        result.matches[:, order] = np.bincount(cell_sentence, best, count)
        result.information[:, order] = np.bincount(cell_sentence, best * worth, count)
        for reference, found in enumerate(shared):
            gained = np.bincount(cell_sentence, found * worth, count)
            result.information_by_reference[:, reference, order] = gained
    return result


def divide(top: Array, bottom: Array) -> Array:
    """A ratio that is 0 where there is nothing to divide by."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom != 0)
