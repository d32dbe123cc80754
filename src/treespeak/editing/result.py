"""An edited sentence as a `Realisation`, and the spans in which it differs from the original."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from rapidfuzz.distance import Indel

from treespeak.editing.spacing import written
from treespeak.editing.words import Word
from treespeak.trees.realisation import FUSED, SPACED, TIGHT, Guess, Realisation
from treespeak.trees.tree import Node, Tree

_PIECE = re.compile(r"\w+(?:['’]\w+)*|\S")


class Edited(Realisation):
    """It keeps the white space that was read. Its words and tokens are made when asked for."""

    def __init__(
        self,
        tree: Tree,
        text: str,
        words: Callable[[], list[Word]],
        guesses: tuple[Guess, ...] = (),
    ) -> None:
        self.tree, self.score, self.guesses = tree, 0.0, guesses
        self._text, self._make_words = text, words

    @property
    def text(self) -> str:
        return self._text

    @property
    def tokenised(self) -> str:
        return self._plain.tokenised

    @cached_property
    def words(self) -> Any:
        return self._plain.words

    @cached_property
    def tokens(self) -> Any:
        return self._plain.tokens

    def __getstate__(self) -> dict[str, Any]:
        plain = self._plain
        return {**vars(self), "_plain": plain, "_make_words": None}

    @cached_property
    def _plain(self) -> Realisation:
        words = self._make_words()
        places = {word: place for place, word in enumerate(words)}
        tokens = written(words)
        boundaries = []
        for gap, _, members in tokens:
            boundaries += [SPACED if gap else TIGHT, *[FUSED] * (len(members) - 1)]
        return Realisation(
            self.tree,
            0.0,
            [word.form for word in words],
            [Node(word.lemma, word.upos, word.relation, word.features) for word in words],
            [places.get(word.head or word, place) for place, word in enumerate(words)],
            [word.node is None for word in words],
            boundaries[1:],
            [text for _, text, _ in tokens],
            [word.node for word in words],
        )


class Span(NamedTuple):
    """`original[start:end]` became `result[new_start:new_end]`. Either may be empty."""

    start: int
    end: int
    new_start: int
    new_end: int


def changed_spans(original: str, result: str) -> list[Span]:
    """Where two texts differ, by whole words and marks.

    >>> changed_spans("The cat sleeps.", "The cat will sleep.")
    [Span(start=8, end=14, new_start=8, new_end=18)]
    """
    old, new = list(_PIECE.finditer(original)), list(_PIECE.finditer(result))
    blocks = Indel.opcodes(
        [each[0] for each in old], [each[0] for each in new]
    ).as_matching_blocks()
    spans = []
    one = other = 0
    for block in blocks:
        if (block.a, block.b) != (one, other):
            spans.append(Span(*_extent(old, one, block.a), *_extent(new, other, block.b)))
        one, other = block.a + block.size, block.b + block.size
    return spans


def _extent(pieces: list[re.Match[str]], first: int, stop: int) -> tuple[int, int]:
    if first < stop:
        return pieces[first].start(), pieces[stop - 1].end()
    at = pieces[first - 1].end() if first else 0
    return at, at
