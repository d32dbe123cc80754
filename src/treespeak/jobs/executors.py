"""Where batches run: in this process, in several, or on a Dask cluster."""

import contextlib
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.jobs.cluster import Cluster

Function = Callable[[Any], Any]
Map = Callable[[Function, Iterable[Any]], Iterator[Any]]


class ProcessPool:
    """Processes, each fed by a thread. It notices at once when one dies.

    The workers of `ProcessPoolExecutor` share one pipe for results, so one that is killed half way
    through writing leaves the pool waiting for ever. Here each has its own, which closes with it.
    """

    def __init__(self, size: int) -> None:
        self._size, self._threads = size, ThreadPoolExecutor(size)
        self._processes: list[BaseProcess] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()

    def submit(self, function: Function, item: Any) -> Callable[[], Any]:
        """Start a call. What this returns waits for its result."""
        if len(self._processes) < self._size:
            self._start()
        return self._threads.submit(self._call, function, item).result

    def close(self) -> None:
        """Stop at once, dropping unfinished work."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.kill()
            process.join()
        self._threads.shutdown()

    def _call(self, function: Function, item: Any) -> Any:
        pipe = self._idle.get()
        try:
            pipe.send((function, item))
            result, failure = pipe.recv()
        except (EOFError, OSError) as error:
            raise TreespeakError("a worker process died, perhaps for lack of memory") from error
        finally:
            self._idle.put(pipe)
        if failure:
            raise failure
        return result

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        try:
            with theirs:
                process.start()
        except OSError as error:
            raise TreespeakError(f"cannot start a worker: {error.strerror}") from error
        self._processes.append(process)
        self._idle.put(ours)


def _serve(pipe: Connection) -> None:
    """Work until the parent has gone, and leave Ctrl-C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # for PyTorch, if reranking loads it
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, item = pipe.recv()
            try:
                result = function(item)
            except Exception as error:
                pipe.send((None, error))
            else:
                pipe.send((result, None))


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
