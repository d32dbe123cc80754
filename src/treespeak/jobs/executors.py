"""Where batches run: in this process, in several, or on a Dask cluster."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.jobs.cluster import Cluster
from treespeak.jobs.processes import ProcessPool

Function = Callable[[Any], Any]
Map = Callable[[Function, Iterable[Any]], Iterator[Any]]


@contextlib.contextmanager
def open_map(jobs: int, scheduler: str | None = None) -> Iterator[Map]:
    """A `map` that runs where it is asked to."""
    if scheduler:
        with contextlib.closing(Cluster(scheduler)) as cluster:
            yield partial(_ordered_map, cluster, 2 * max(cluster.threads, jobs, 2))
    elif jobs > 1:
        with contextlib.closing(ProcessPool(jobs)) as pool:
            yield partial(_ordered_map, pool, 2 * jobs)
    else:
        yield map


def _ordered_map(
    workers: Cluster | ProcessPool, ahead: int, function: Function, items: Iterable[Any]
) -> Iterator[Any]:
    """Results in order, reading only so far ahead. Those before a bad item precede its error."""

    def start() -> Iterator[Callable[[], Any]]:
        try:
            yield from (workers.submit(function, item) for item in items)
        except TreespeakError as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            yield failed.result

    started = start()
    pending = deque(islice(started, ahead))
    while pending:
        pending.extend(islice(started, 1))
        yield pending.popleft()()
