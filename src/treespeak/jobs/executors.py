"""Where batches run: in this process, in several, or on a Dask cluster."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import TypeVar

from treespeak.errors import TreespeakError, require

Item = TypeVar("Item")
Result = TypeVar("Result")
_CONNECT_SECONDS = 10


@contextlib.contextmanager
def open_executor(jobs: int, scheduler: str | None) -> Iterator[tuple[Executor | None, int]]:
    """An executor (None for this process), and how many batches to keep in flight."""
    if scheduler:
        distributed = require("distributed", "cluster")
        try:
            client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise TreespeakError(
                f"cannot reach a Dask scheduler at {scheduler}: {error}"
            ) from error
        with client:
            yield client.get_executor(pure=False), 2 * max(sum(client.nthreads().values()), jobs, 2)
    elif jobs > 1:
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(jobs, context, _start_worker)
        try:
            yield pool, 2 * jobs
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        yield None, 1


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # for PyTorch, if reranking loads it

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], executor: Executor | None, ahead: int
) -> Iterator[Result]:
    """Results in order, reading only so far ahead. Those before a bad item precede its error."""
    if executor is None:
        yield from map(function, items)
        return
    pending: deque[Future[Result]] = deque()
    failure = None
    iterator = iter(items)
    try:
        while True:
            try:
                pending.append(executor.submit(function, next(iterator)))
            except StopIteration:
                break
            except TreespeakError as error:
                failure = error
                break
            if len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise TreespeakError("a worker process died, perhaps for lack of memory") from error
    if failure:
        raise failure
