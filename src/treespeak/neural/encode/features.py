"""The symbols that describe a node to the encoder, and their numbers in a model's vocabulary."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Ints, Memo, Numbers, unpack
from treespeak.neural.complete.marks import MARK_KINDS
from treespeak.trees.tree import Node

VISIBLE_PINS = ("preposition", "conjunction", "modal", "voice")
LEMMA_WIDTH = 12
TAG_WIDTH = 22
_SIZES = (0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 28, 40)
# The least value of each bucket. The first also takes anything less.
_BUCKETS = {"size": _SIZES, "dependents": _SIZES, "length": _SIZES, "lin": tuple(range(-6, 7))}

# The symbols for pins and for edges outside the tree, UPOS, XPOS, relation, the features' names
# and then their values. A flat tuple is the quickest to make and to hash.
Tag = tuple[Any, ...]


def _kind(point: int) -> str:
    char = chr(point)
    kind = "A" if char.isupper() else "a" if char.islower() else "0" if char.isdigit() else ""
    return kind or (char if char.isascii() else "x" if char.isalpha() else "?")


_KINDS = Memo(_kind)
_RUNS = Memo[str, str](lambda kinds: "".join(kind for kind, _ in groupby(kinds))[:5])


def shape(lemma: str) -> str:
    """The kinds of character in a lemma, in order.

    >>> shape("iPhone-15")
    'aAa-0'
    """
    if lemma.isalpha() and lemma.islower():
        return "a"
    return _RUNS[lemma[:30].translate(_KINDS)]


def lemma_symbols(lemma: str, language: Language, genders: Mapping[str, str]) -> list[str]:
    plain = language.plain(lemma).lower()
    symbols = [
        f"lemma:{plain}",
        f"shape:{shape(lemma)}",
        f"letters:{len(plain[:14])}",
        f"prefix:{plain[:1]}",
    ]
    symbols += ["suffix:" + plain[start:] for start in (-1, -2, -3, -4)[: len(plain)]]
    if len(plain) > 3:
        symbols.append(f"prefix:{plain[:4]}")
    if "+" in lemma[1:-1]:
        symbols += [f"stem:{lemma.partition('+')[0]}", f"ending:{lemma.rpartition('+')[2]}"]
    if plain in genders:
        symbols.append(f"gender:{genders[plain]}")
    return symbols


def tag_symbols(tag: Tag) -> list[str]:
    marks, upos, xpos, relation, *rest = tag
    features = zip(rest, rest[len(rest) // 2 :], strict=False)
    base = relation.partition(":")[0]
    symbols = [f"upos:{upos}", f"relation:{base}", f"role:{upos} {relation}"]
    if base != relation:
        symbols.append(f"relation:{relation}")
    if xpos != "_":
        symbols.append(f"xpos:{xpos}")
    if "+" in xpos:
        symbols += [f"xpos:{xpos.partition('+')[0]}+", f"xpos:+{xpos.rpartition('+')[2]}"]
    return [*symbols, *marks, *(f"feature:{name}={value}" for name, value in sorted(features))]


def pin_symbols(node: Node) -> list[str]:
    """Every pin sets a node apart from its siblings, though a model only knows the visible ones."""
    named = [f"pin:{name}" for name in VISIBLE_PINS if name in node.pins]
    return named + [f"pin:{name}={value}" for name, value in sorted(node.pins.items())]


def style_symbols(treebank: str | None, release: str | None) -> list[str]:
    return [f"treebank:{treebank}", f"release:{release}"]


def structure_symbols() -> list[str]:
    """The symbols that every vocabulary has."""
    every = (f"{name}:{low}" for name, lows in _BUCKETS.items() for low in lows)
    return [each for each in every if each != "lin:0"]


class Vocabulary:
    """Numbers for symbols, from 1. Number 0 is padding and stands for anything unknown."""

    def __init__(
        self, symbols: Sequence[str], genders: Mapping[str, str], language: Language
    ) -> None:
        self.symbols = symbols
        self.genders = genders
        self.numbers = Numbers(symbols)
        self._lemmas = Memo[str, bytes](
            lambda lemma: self._pack(lemma, lemma_symbols(lemma, language, genders), LEMMA_WIDTH)
        )
        self._tags = Memo[Tag, bytes](self._pack_tag)
        self._buckets = {n: self.look_up(f"{n}:{low}" for low in _BUCKETS[n]) for n in _BUCKETS}

    def look_up(self, symbols: Iterable[str]) -> Ints:
        return unpack((self.numbers.get(symbol, bytes(4)) for symbol in symbols), 1)[:, 0]

    def lemmas(self, lemmas: Iterable[str]) -> Ints:
        """[lemmas, 1 + LEMMA_WIDTH]: a checksum of each lemma, then its symbols' numbers."""
        return unpack(map(self._lemmas.__getitem__, lemmas), 1 + LEMMA_WIDTH)

    def tags(self, tags: Iterable[Tag]) -> Ints:
        """[tags, 1 + TAG_WIDTH]: a checksum of each tag, then its symbols' numbers."""
        return unpack(map(self._tags.__getitem__, tags), 1 + TAG_WIDTH)

    def marks(self, checksums: Ints) -> Ints:
        """The kind of punctuation mark that each lemma is."""
        matches = self.lemmas(MARK_KINDS)[:, :1] == checksums
        return (matches * np.array([*MARK_KINDS.values()], np.int8)[:, None]).max(0)

    def count(self, name: str, counts: Ints) -> Ints:
        return self._buckets[name][np.searchsorted(_BUCKETS[name][1:], counts, "right")]

    def _pack_tag(self, tag: Tag) -> bytes:
        symbols = tag_symbols(tag)
        return self._pack("\t".join(symbols), symbols, TAG_WIDTH)

    def _pack(self, identity: str, symbols: list[str], width: int) -> bytes:
        checksum = zlib.crc32(identity.encode("utf-8", "replace")).to_bytes(4, "little")
        return checksum + self.numbers.pack(symbols)[: 4 * width].ljust(4 * width, b"\0")
