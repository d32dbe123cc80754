"""Where batches run: in this process, in several, or on a Dask cluster."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from treespeak.errors import TreespeakError
from treespeak.jobs.cluster import Cluster
from treespeak.jobs.processes import ProcessPool

Item = TypeVar("Item")
Result = TypeVar("Result")
# Starts a call with one argument, and returns a function that waits for its result.
Executor = Callable[[Callable[[Any], Any], Any], Callable[[], Any]]


@contextlib.contextmanager
def open_executor(jobs: int, scheduler: str | None) -> Iterator[tuple[Executor | None, int]]:
    """An executor (None for this process), and how many batches to keep in flight."""
    if scheduler:
        with contextlib.closing(Cluster(scheduler)) as cluster:
            yield cluster.submit, 2 * max(cluster.threads, jobs, 2)
    elif jobs > 1:
        with contextlib.closing(ProcessPool(jobs)) as pool:
            yield (lambda function, item: pool.submit(function, item).result), 2 * jobs
    else:
        yield None, 1


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], executor: Executor | None, ahead: int
) -> Iterator[Result]:
    """Results in order, reading only so far ahead. Those before a bad item precede its error."""
    if executor is None:
        yield from map(function, items)
        return
    pending: deque[Callable[[], Result]] = deque()
    failure = None
    iterator = iter(items)
    while True:
        try:
            item = next(iterator)
        except StopIteration:
            break
        except TreespeakError as error:
            failure = error
            break
        pending.append(executor(function, item))
        if len(pending) > ahead:
            yield pending.popleft()()
    while pending:
        yield pending.popleft()()
    if failure:
        raise failure
