"""Where results go: standard output, or a file that appears only once it is whole."""

import contextlib
import gzip
import io
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source

_DESCRIPTOR = re.compile(r"/dev/(stdout|stderr|fd/[0-9]+)|/proc/(self|[0-9]+)/fd/[0-9]+")


@contextlib.contextmanager
def open_output(
    target: Source | None, inputs: Iterable[Source] = (), private: bool = False
) -> Iterator[IO[str]]:
    """Open `target` for UTF-8 text, refusing to overwrite a campaign or one of `inputs`."""
    name = "-" if target is None else os.fspath(target)
    if name == "-":
        with _reporting("<stdout>"):
            yield sys.stdout
            sys.stdout.flush()
        return
    if os.path.isdir(name):
        raise TreespeakError("this is a folder; give the name of a file to write", name)
    if os.path.isfile(name) and any(_is_same(name, each) for each in inputs):
        raise TreespeakError("this is also an input; write to another file", name)
    special = os.path.exists(name) and not os.path.isfile(name)  # a device or a named pipe
    with _reporting(name), contextlib.ExitStack() as stack:
        if special or _DESCRIPTOR.fullmatch(os.path.abspath(name)):
            # The shell has opened it, and has emptied it if that was wanted.
            yield stack.enter_context(open(name, "a", encoding="utf-8", newline="\n"))
            return
        file: Any = stack.enter_context(open_atomic(name, private))
        if name.endswith(".gz"):
            file = stack.enter_context(gzip.GzipFile("", "wb", fileobj=file, mtime=0))
        yield stack.enter_context(io.TextIOWrapper(file, "utf-8", newline="\n"))


@contextlib.contextmanager
def open_atomic(target: Source, private: bool = False) -> Iterator[IO[bytes]]:
    """Write beside `target`, and take its place if all goes well.

    A `private` file is its owner's alone. Any other takes the permissions of the one it replaces.
    """
    if is_database(target):
        cause = "this is a campaign or another database; write to another file"
        raise TreespeakError(cause, os.fspath(target))
    path = Path(os.path.realpath(target))
    partial = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.part")
    with _reporting(os.fspath(target)):
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError("the file is read-only")
        try:
            partial.touch(0o600 if private else 0o666, exist_ok=False)
            with open(partial, "wb") as file:
                if path.exists() and not private:
                    _inherit(path, partial)
                yield file
            partial.replace(path)
        finally:
            with contextlib.suppress(OSError):
                partial.unlink()


def is_database(path: Source) -> bool:
    """Whether this is an SQLite file, as a campaign is."""
    if os.path.isfile(path):
        with contextlib.suppress(OSError), open(path, "rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    return False


def _inherit(old: Path, new: Path) -> None:
    status = old.stat()
    if hasattr(os, "chown"):
        for owner in ((-1, status.st_gid), (status.st_uid, -1)):
            with contextlib.suppress(OSError):  # only root may give a file away
                os.chown(new, *owner)
    shutil.copymode(old, new)


@contextlib.contextmanager
def _reporting(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TreespeakError(f"cannot write it: {error.strerror or error}", name) from error


def _is_same(name: str, source: Source) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
    except (OSError, ValueError):
        return False
    return os.path.samestat(os.stat(name), status)
