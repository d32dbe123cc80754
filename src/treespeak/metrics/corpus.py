"""What a metric is given: outputs and references, their tokens, and the n-grams they share."""

import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from treespeak.formats.file_names import Kind

Task = Literal["sr19", "sr11"]
Array = NDArray[np.float64]

ORDER = 4
# Han characters and kana: the scripts of the task that are written without spaces.
UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
_CHARACTER = re.compile(f"([{UNSPACED}、-〄〆-〿！-／：-＠])")

# The rules of NIST's mteval-v13a.
_SGML = {"<skipped>": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SYMBOLS = str.maketrans({symbol: f" {symbol} " for symbol in '!"#$%&()*+/:;<=>?@[\\]^_`{|}~'})
_NEAR_DIGITS = (
    (re.compile(r"([^0-9])([.,])"), r"\1 \2 "),
    (re.compile(r"([.,])([^0-9])"), r" \1 \2"),
    (re.compile(r"([0-9])(-)"), r"\1 \2 "),
)


class Overlap:
    """Counts for each sentence. An n-gram matches at most as often as a reference has it.

    Attributes:
        totals: The output's n-grams, so that column 0 is its length. [sentence, order]
        lengths: Each reference's length, or NaN past the last. [sentence, reference]
        matches: The n-grams found in any reference. [sentence, order]
        information: The bits that those carry (Doddington 2002, equation 2). [sentence, order]
        information_by_reference: The same for each reference alone. [sentence, reference, order]
    """

    def __init__(self, sentences: Iterable[list[list[str]]]) -> None:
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
        self.totals = np.maximum(lengths[:, :1] - np.arange(ORDER), 0)
        self.lengths = lengths[:, 1:]
        self.matches, self.information = np.zeros((2, count, ORDER))
        self.information_by_reference = np.zeros((count, sides - 1, ORDER))

        # One item for each n-gram occurrence; side 0 is the output.
        start = np.arange(len(tokens))
        sentence, side, end = (np.repeat(it, sizes) for it in (numbers, places, sizes.cumsum()))
        gram = np.zeros_like(tokens)
        frequency = np.array([np.count_nonzero(side)])  # of the empty n-gram, in the references
        for order in range(ORDER):
            fits = start + order < end
            start, sentence, side, end = start[fits], sentence[fits], side[fits], end[fits]
            if not len(start):
                break
            extended = gram[fits] * len(vocabulary) + tokens[start + order]
            keys, gram = np.unique(extended, return_inverse=True)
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
            self.matches[:, order] = np.bincount(cell_sentence, best, count)
            self.information[:, order] = np.bincount(cell_sentence, best * worth, count)
            for reference, found in enumerate(shared):
                gained = np.bincount(cell_sentence, found * worth, count)
                self.information_by_reference[:, reference, order] = gained


@dataclass(frozen=True)
class Corpus:
    """Lower-case texts. A missing output is empty; each sentence has a reference or more.

    Attributes:
        reference_sets: How many sets the references come from. Later sets may have gaps.
    """

    outputs: list[str]
    references: list[list[str]]
    kind: Kind
    task: Task
    reference_sets: int = 1

    def texts(self) -> Iterator[tuple[str, list[str]]]:
        """Each output with its references."""
        return zip(self.outputs, self.references, strict=True)

    def words(self) -> Iterator[tuple[list[str], list[list[str]]]]:
        """The words of each output and of its references."""
        for output, references in self.texts():
            theirs = [split_words(reference, self.kind) for reference in references]
            yield split_words(output, self.kind), theirs

    @cached_property
    def overlap(self) -> Overlap:
        """The n-gram counts that BLEU and NIST share."""
        split = split_mteval if self.task == "sr11" else list
        return Overlap([split(each) for each in (ours, *theirs)] for ours, theirs in self.words())


def divide(top: Array, bottom: Array) -> Array:
    """A ratio that is 0 where there is nothing to divide by."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom != 0)


def split_words(text: str, kind: Kind) -> list[str]:
    """Split at spaces, and natural Chinese and Japanese into characters.

    >>> split_words("2004年に来た。", "natural")
    ['2004', '年', 'に', '来', 'た', '。']
    """
    if kind == "natural" and not text.isascii():
        text = _CHARACTER.sub(r" \1 ", text)
    return text.split()


def split_mteval(words: list[str]) -> list[str]:
    """Split punctuation off, as mteval does.

    >>> split_mteval(["inc.", "paid", "$7.6"])
    ['inc', '.', 'paid', '$', '7.6']
    """
    text = f" {' '.join(words)} "
    for written, meant in _SGML.items():
        text = text.replace(written, meant)
    text = text.translate(_SYMBOLS)
    for pattern, spaced in _NEAR_DIGITS:
        text = pattern.sub(spaced, text)
    return text.split()
