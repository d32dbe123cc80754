"""Hide features at random, so that a model copes with input that lacks them."""

from collections.abc import Sequence

import numpy as np

from treespeak.training.data.paradigms import WORDS
from treespeak.training.examples.batches import Arrays

_BY_SENTENCE, _BY_WORD = WORDS["hidden.by_sentence"], WORDS["hidden.by_word"]
_SPELLING = ("lemma:", "stem:", "prefix:", "suffix:", "letters:")
_LIN, _TREEBANK, _RELEASE = map(["", *_BY_SENTENCE].index, ("lin:", "treebank:", "release:"))


class FeatureDropout:
    """`blanking` is the share of words that lose all their spelling, which curbs memorising."""

    def __init__(self, symbols: Sequence[str], blanking: float) -> None:
        self._blanking = blanking
        self._spelling = np.array([False, *(each.startswith(_SPELLING) for each in symbols)])
        self._shares = np.array([0.0, *_BY_SENTENCE.values(), *_BY_WORD.values()])
        self._groups = np.zeros(len(symbols) + 1, np.int64)
        for group, prefixes in enumerate((tuple(e.split()) for e in _BY_SENTENCE | _BY_WORD), 1):
            self._groups[1:][[symbol.startswith(prefixes) for symbol in symbols]] = group

    def __call__(self, arrays: Arrays, anonymous: float, rng: np.random.Generator) -> Arrays:
        """`anonymous` is the share of sentences whose treebank is hidden."""
        count, length = arrays["sizes"].shape
        by_sentence = rng.random((count, len(self._shares))) < self._shares
        by_sentence[:, _TREEBANK] = rng.random(count) < anonymous
        by_sentence[:, _RELEASE] |= by_sentence[:, _TREEBANK]
        hidden = by_sentence.repeat(length, 0)
        words = slice(-len(_BY_WORD), None)
        hidden[:, words] = rng.random(hidden[:, words].shape) < self._shares[words]
        symbols = arrays["symbols"]
        blank = rng.random((len(symbols), 1)) < self._blanking if self._blanking else False
        symbols = symbols * ~(blank & self._spelling[symbols])
        free = by_sentence[arrays["pair trees"], _LIN] & (arrays["left"] != arrays["right"])
        return arrays | {
            "symbols": symbols * ~np.take_along_axis(hidden, self._groups[symbols], 1),
            "before": arrays["before"] & ~free,
            "kinds": np.where(free, arrays["kinds"] % 12, arrays["kinds"]),
        }
