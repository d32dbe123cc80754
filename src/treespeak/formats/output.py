"""Where results go: standard output, or a file that appears only once it is whole."""

import contextlib
import gzip
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source


@contextlib.contextmanager
def open_output(target: Source | None, inputs: Iterable[Source] = ()) -> Iterator[IO[str]]:
    """Open `target` for UTF-8 text, refusing to overwrite one of `inputs`."""
    if target is None or target == "-":
        yield sys.stdout
        sys.stdout.flush()
        return
    name = os.fspath(target)
    if os.path.isdir(name):
        raise TreespeakError("this is a folder; give the name of a file to write", name)
    if os.path.exists(name) and not os.path.isfile(name):  # a device or a named pipe
        with open(name, "w", encoding="utf-8", newline="\n") as stream:
            yield stream
        return
    path = Path(name).resolve()
    if path.exists() and any(_is_same(path, each) for each in inputs):
        raise TreespeakError("this is also an input; write to another file", name)
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(partial, "wt", encoding="utf-8", newline="\n") as file:
            yield file
        partial.replace(path)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TreespeakError(f"cannot write it: {error.strerror or error}", name) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def _is_same(path: Path, source: Source) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
    except (OSError, ValueError):
        return False
    return os.path.samestat(path.stat(), status)
