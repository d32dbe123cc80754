"""A pool of processes that notices at once when one dies.

The workers of `ProcessPoolExecutor` share one pipe for results, so one that is killed half way
through writing leaves the pool waiting for ever. Here each has its own, which closes with it.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from treespeak.errors import TreespeakError


class ProcessPool:
    """Each of a pool of threads starts one process, and hands its work to that."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._own = threading.local()
        self._processes: list[BaseProcess] = []
        self._starting = threading.Lock()
        self._closed = False

    def submit(self, function: Callable[[Any], Any], item: Any) -> Callable[[], Any]:
        """Start a call. What this returns waits for its result."""
        return self._threads.submit(self._call, function, item).result

    def close(self) -> None:
        """Stop at once, dropping unfinished work."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
        for process in self._processes:
            process.kill()
            process.join()
        self._threads.shutdown()

    def _call(self, function: Callable[[Any], Any], item: Any) -> Any:
        if not hasattr(self._own, "pipe"):
            self._own.pipe = self._start()
        try:
            self._own.pipe.send((function, item))
            result, failure = self._own.pipe.recv()
        except (EOFError, OSError) as error:
            raise TreespeakError("a worker process died, perhaps for lack of memory") from error
        if failure:
            raise failure
        return result

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with self._starting, theirs:
            if not self._closed:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                try:
                    process.start()
                except OSError as error:
                    raise TreespeakError(f"cannot start a worker: {error.strerror}") from error
                self._processes.append(process)
        return ours


def _serve(pipe: Connection) -> None:
    """Work until the parent has gone, and leave Ctrl-C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # for PyTorch, if reranking loads it
    try:
        while True:
            function, item = pipe.recv()
            try:
                result = function(item)
            except Exception as error:
                pipe.send((None, error))
            else:
                pipe.send((result, None))
    except (EOFError, OSError):
        return
