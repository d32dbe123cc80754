"""Running batches on a Dask cluster."""

import contextlib
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any

from treespeak.errors import TreespeakError, require

_CONNECT_SECONDS = 10
_POLL_SECONDS = 1
_RESTART_SECONDS = 15  # for a worker that has died to be replaced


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

    def submit(self, function: Callable[[Any], Any], item: Any) -> Callable[[], Any]:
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
