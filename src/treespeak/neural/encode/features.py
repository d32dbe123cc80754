"""The symbols that describe a node to the encoder, and their numbers in a model's vocabulary."""

import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Ints, Memo
from treespeak.neural.complete.marks import MARK_KINDS
from treespeak.trees.tree import Node

VISIBLE_PINS = ("preposition", "conjunction", "modal", "voice")
LEMMA_WIDTH = 12
TAG_WIDTH = 22
_MAX_LIN = 6
_BUCKETS = np.array([0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 28, 40])

# The symbols for pins and for edges outside the tree, UPOS, XPOS, relation, the features' names
# and then their values. A flat tuple is the quickest to make and to hash.
Tag = tuple[Any, ...]


def shape(lemma: str) -> str:
    """The kinds of character in a lemma, in order.

    >>> shape("iPhone-15")
    'aAa-0'
    """
    if lemma.isalpha() and lemma.islower():
        return "a"
    if lemma.isalpha() and lemma[1:].islower() and lemma[0].isupper() and lemma.isascii():
        return "Aa"
    runs = ""
    for char in lemma[:30]:
        kind = "A" if char.isupper() else "a" if char.islower() else "0" if char.isdigit() else ""
        kind = kind or (char if char.isascii() else "x" if char.isalpha() else "?")
        if not runs.endswith(kind):
            runs += kind
    return runs[:5]


def lemma_symbols(lemma: str, language: Language, genders: Mapping[str, str]) -> list[str]:
    plain = language.plain(lemma).lower()
    symbols = [
        f"lemma:{plain}",
        f"shape:{shape(lemma)}",
        f"letters:{min(len(plain), 14)}",
        f"prefix:{plain[:1]}",
    ]
    symbols += [f"suffix:{plain[-size:]}" for size in range(1, min(len(plain), 4) + 1)]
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
    counts = [f"{name}:{low}" for name in ("size", "dependents", "length") for low in _BUCKETS]
    return counts + [f"lin:{lin}" for lin in range(-_MAX_LIN, _MAX_LIN + 1) if lin]


class Vocabulary:
    """Numbers for symbols, from 1. Number 0 is padding and stands for anything unknown."""

    def __init__(
        self, symbols: Sequence[str], genders: Mapping[str, str], language: Language
    ) -> None:
        self.symbols = symbols
        self.genders = genders
        self.numbers = dict(zip(symbols, range(1, len(symbols) + 1), strict=True))
        self._lemmas = Memo[str, bytes](
            lambda lemma: self._pack(lemma, lemma_symbols(lemma, language, genders), LEMMA_WIDTH)
        )
        self._tags = Memo[Tag, bytes](self._pack_tag)
        self._lin = self.look_up(f"lin:{lin}" for lin in range(-_MAX_LIN, _MAX_LIN + 1))
        self._counts = {
            name: self.look_up(f"{name}:{low}" for low in _BUCKETS)
            for name in ("size", "dependents", "length")
        }

    def look_up(self, symbols: Iterable[str]) -> Ints:
        return np.array([self.numbers.get(symbol, 0) for symbol in symbols], np.int64)

    def lemmas(self, lemmas: Iterable[str]) -> Ints:
        """[lemmas, 1 + LEMMA_WIDTH]: a checksum of each lemma, then its symbols' numbers."""
        return _unpack(map(self._lemmas.__getitem__, lemmas), LEMMA_WIDTH)

    def tags(self, tags: Iterable[Tag]) -> Ints:
        """[tags, 1 + TAG_WIDTH]: a checksum of each tag, then its symbols' numbers."""
        return _unpack(map(self._tags.__getitem__, tags), TAG_WIDTH)

    def marks(self, checksums: Ints) -> Ints:
        """The kind of punctuation mark that each lemma is."""
        matches = checksums[:, None] == self.lemmas(MARK_KINDS)[:, 0]
        return matches @ np.array([*MARK_KINDS.values()])

    def lin(self, lin: Ints) -> Ints:
        return self._lin[lin.clip(-_MAX_LIN, _MAX_LIN) + _MAX_LIN]

    def count(self, name: str, counts: Ints) -> Ints:
        return self._counts[name][np.searchsorted(_BUCKETS, counts, "right") - 1]

    def _pack_tag(self, tag: Tag) -> bytes:
        symbols = tag_symbols(tag)
        return self._pack("\t".join(symbols), symbols, TAG_WIDTH)

    def _pack(self, identity: str, symbols: list[str], width: int) -> bytes:
        numbers = list(filter(None, map(self.numbers.get, symbols)))[:width]
        checksum = zlib.crc32(identity.encode("utf-8", "replace"))
        return struct.pack(f"<{len(numbers) + 1}I", checksum, *numbers).ljust(4 * width + 4, b"\0")


def _unpack(rows: Iterable[bytes], width: int) -> Ints:
    return np.frombuffer(b"".join(rows), "<u4").reshape(-1, width + 1).astype(np.int64)
