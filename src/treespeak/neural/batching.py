"""Cutting a stream into batches."""

import contextlib
import gc
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from treespeak.errors import TreespeakError

BATCH_WORDS = 10_000
_BATCH_OBJECTS = 200_000
Item = TypeVar("Item")


@contextlib.contextmanager
def rare_collection() -> Iterator[None]:
    """For work that makes many objects, which Python's cycle collector would only rescan.

    The collector is not stopped, as the caller's own code runs between batches.
    """
    usual = gc.get_threshold()[0]
    if raised := 0 < usual < _BATCH_OBJECTS:
        gc.set_threshold(_BATCH_OBJECTS)
    try:
        yield
    finally:
        if raised and gc.get_threshold()[0] == _BATCH_OBJECTS:
            gc.set_threshold(usual)


def batched(
    items: Iterable[Item], size: Callable[[Item], int], limit: int = BATCH_WORDS
) -> Iterator[list[Item]]:
    """Batches whose sizes just reach `limit`. The items before a bad one precede its error.

    >>> list(batched(["ab", "c", "def", "g"], len, 3))
    [['ab', 'c'], ['def'], ['g']]
    """
    batch: list[Item] = []
    total = 0
    with rare_collection():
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
