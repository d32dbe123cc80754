import contextlib
import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from treespeak import TreespeakError
from treespeak.jobs.executors import ProcessPool

# Run by `exec` in a worker: the start of a long result goes out, and then the worker is killed.
DIE_WHILE_SENDING = """
import os, signal, struct, sys
frame = sys._getframe(1)
os.write(frame.f_locals["pipe"].fileno(), struct.pack("!i", 1 << 20) + b"half")
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_worker_killed_while_it_sends_a_result_is_an_error_and_none_is_left_behind():
    before = set(multiprocessing.active_children())
    with ThreadPoolExecutor(1) as waiter, contextlib.closing(ProcessPool(2)) as pool:
        pool.submit(exec, "import time; time.sleep(600)")
        with pytest.raises(TreespeakError, match="a worker process died"):
            waiter.submit(pool.submit(exec, DIE_WHILE_SENDING)).result(timeout=60)
    assert set(multiprocessing.active_children()) <= before
