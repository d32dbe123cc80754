"""Array types, and operations on ragged rows stored end to end."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise, repeat
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.floating[Any]]
Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A function's results by argument: faster than `lru_cache`, and emptied when full."""

    __slots__ = ("_function", "_limit")

    def __init__(self, function: Callable[[Key], Value], limit: int = 50_000) -> None:
        self._function = function
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._function(key)
        return value


class Numbers(dict[str, bytes]):
    """Each symbol's number, from 1, in four bytes. A row of numbers is then only a join."""

    def __init__(self, symbols: Sequence[str]) -> None:
        packed = np.arange(1, len(symbols) + 1, dtype="<i4").view("V4").tolist()
        super().__init__(zip(symbols, packed, strict=True))

    def pack(self, symbols: Iterable[str]) -> bytes:
        """The numbers of those symbols that have one."""
        return b"".join(map(self.get, symbols, repeat(b"")))


def unpack(rows: Iterable[bytes], width: int) -> Ints:
    """[rows, width], from packed numbers."""
    return np.frombuffer(b"".join(rows), "<i4").reshape(-1, width)


def offsets(lengths: Ints) -> Ints:
    """Where each row starts, and then where the last one ends."""
    bounds = np.zeros(len(lengths) + 1, np.int64)
    lengths.cumsum(out=bounds[1:])
    return bounds


def row_of(lengths: Ints) -> Ints:
    """The row that each element is in.

    >>> row_of(np.array([2, 0, 1])).tolist()
    [0, 0, 2]
    """
    return np.arange(len(lengths)).repeat(lengths)


def column_of(lengths: Ints) -> Ints:
    """Each element's place in its row."""
    return np.arange(lengths.sum()) - offsets(lengths)[:-1].repeat(lengths)


def inverse(permutation: Ints) -> Ints:
    """Where each number is."""
    places = np.empty_like(permutation)
    places[permutation] = np.arange(len(permutation))
    return places


def sum_by(groups: Ints, values: Floats) -> Floats:
    """The sum of the values in each group, added in order."""
    return np.bincount(groups, values).astype(np.float64)


def windows(lengths: Ints) -> Ints:
    """[elements, 3]: each element between its neighbours. One past the end stands for none."""
    total = int(lengths.sum())
    window = np.arange(total)[:, None] + np.arange(-1, 2)
    bounds = offsets(lengths)
    window[bounds[:-1], 0] = total
    window[bounds[1:] - 1, 2] = total
    return window


def slices(length: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, length, size))


def spans(starts: Ints, size: int) -> Iterator[tuple[int, int]]:
    """Runs of whole rows, as (first, end), with about `size` elements in each."""
    cuts = np.searchsorted(starts, np.arange(0, starts[-1], size))
    return pairwise(np.union1d(cuts, [len(starts) - 1]).tolist())


def log_softmax(scores: Floats) -> Floats:
    """Normalise along the last axis."""
    shifted = scores - np.maximum.reduce(scores, -1, keepdims=True)
    return shifted - np.log(np.add.reduce(np.exp(shifted), -1, keepdims=True))
