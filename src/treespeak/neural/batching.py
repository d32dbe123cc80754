"""Cutting a stream into batches."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from treespeak.errors import TreespeakError

BATCH_WORDS = 10_000
Item = TypeVar("Item")


def batched(
    items: Iterable[Item], size: Callable[[Item], int], limit: int = BATCH_WORDS
) -> Iterator[list[Item]]:
    """Batches whose sizes just reach `limit`. The items before a bad one precede its error.

    >>> list(batched(["ab", "c", "def", "g"], len, 3))
    [['ab', 'c'], ['def'], ['g']]
    """
    batch: list[Item] = []
    total = 0
    try:
        for item in items:
            total += size(item)
            batch.append(item)
            if total >= limit:
                yield batch
                batch, total = [], 0
    except TreespeakError:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
