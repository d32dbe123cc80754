"""Where batches run: in this process, in several, or on a Dask cluster."""

import contextlib
import logging
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from treespeak.errors import TreespeakError, require

Function = Callable[[Any], Any]
Map = Callable[[Function, Iterable[Any]], Iterator[Any]]
_CONNECT_SECONDS = 10
_POLL_SECONDS = 1
_RESTART_SECONDS = 15  # for a worker that has died to be replaced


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


class Cluster:
    """A client whose every failure is one line. It waits for as long as workers are queued."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._distributed = require("distributed", "cluster")
        # Dask logs a traceback for each failure, and its loggers each have their own level.
        for name in [*logging.root.manager.loggerDict]:
            if name.partition(".")[0] in ("distributed", "tornado"):
                logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            self._client = self._distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
            self.threads = sum(self._client.nthreads().values())
        except (OSError, ValueError) as error:
            raise TreespeakError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        self._last_staffed = time.monotonic() if self.threads else None

    def submit(self, function: Function, item: Any) -> Callable[[], Any]:
        """Start a call. What this returns waits for its result."""
        with self._reporting():
            future = self._client.submit(function, item, pure=False)
        return lambda: self._result(future)

    def close(self) -> None:
        with contextlib.suppress(OSError, CancelledError):
            self._client.close(timeout=_CONNECT_SECONDS)

    def _result(self, future: Any) -> Any:
        waiting_since = time.monotonic()
        with self._reporting():
            while True:
                with contextlib.suppress(TimeoutError):
                    result = future.result(timeout=_POLL_SECONDS)
                    self._last_staffed = time.monotonic()
                    return result
                if self._client.status != "running":
                    raise ConnectionError
                if self._client.nthreads():
                    self._last_staffed = time.monotonic()
                elif self._last_staffed is not None:
                    waited = time.monotonic() - max(self._last_staffed, waiting_since)
                    if waited > _RESTART_SECONDS:
                        raise TreespeakError(f"the cluster at {self._address} has no workers left")

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except TreespeakError:
            raise
        except self._distributed.KilledWorker as error:
            cause = "the workers that took one batch all died, perhaps for lack of memory"
            raise TreespeakError(cause) from error
        except Exception as error:  # Dask has no one class for a lost connection
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise TreespeakError(f"lost the Dask cluster at {self._address}") from error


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
