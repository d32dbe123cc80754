"""Lines of text from a file, however it was saved."""

import codecs
import contextlib
import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from typing import IO, cast

from treespeak.errors import TreespeakError
from treespeak.trees.text import compose

Source = str | os.PathLike[str]

MAX_LINE = 1 << 20
_BLOCK = 1 << 16


def source_name(source: Source) -> str:
    """What to call a source in a message."""
    name = os.fspath(source)
    return "<stdin>" if name == "-" else name


def read_lines(source: Source) -> Iterator[str]:
    """Stream the lines of a file, or of standard input for `-`, without their endings.

    The file may be gzipped, and UTF-8 or (with a byte-order mark) UTF-16. Only LF, CRLF and CR
    end a line. The lines are in composed Unicode.
    """
    name = source_name(source)
    count = 0
    rest = ""
    try:
        with _open(source) as stream:
            for text in _decode(stream):
                *lines, rest = (rest + text).split("\n")
                if len(lines[0] if lines else rest) > MAX_LINE:
                    raise TreespeakError("the line is longer than the 1 MB limit", name, count + 1)
                for line in lines:
                    count += 1
                    yield line if line.isascii() else _clean(line)
    except UnicodeError as error:
        cause = "this is not UTF-8 text; if it is text in another encoding, save it as UTF-8"
        raise TreespeakError(cause, name, count + 1) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise TreespeakError("the gzip file is cut off or damaged", name, count + 1) from error
    except OSError as error:
        raise TreespeakError(f"cannot read it: {error.strerror or error}", name) from error
    if rest:
        yield _clean(rest)


def _clean(line: str) -> str:
    # Joining files with `cat` leaves byte-order marks in the middle.
    return compose(line.lstrip("\ufeff"))


@contextlib.contextmanager
def _open(source: Source) -> Iterator[IO[bytes]]:
    with contextlib.ExitStack() as stack:
        raw = sys.stdin.buffer if source == "-" else stack.enter_context(open(source, "rb"))
        if not isinstance(raw, io.BufferedReader):
            raw = io.BufferedReader(io.BytesIO(raw.read()))
        if raw.peek(2)[:2] == b"\x1f\x8b":
            yield cast(IO[bytes], stack.enter_context(gzip.GzipFile(fileobj=raw)))
        else:
            yield raw


def _decode(stream: IO[bytes]) -> Iterator[str]:
    """Blocks of text. All that is good comes out before an error, so that its line is known."""
    data = stream.read(_BLOCK)
    marks = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    encoding = marks.get(data[:2], "utf-8")
    decoder = codecs.getincrementaldecoder(encoding)()
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    while True:
        try:
            text = decoder.decode(data, final=not data)
        except UnicodeDecodeError as error:
            yield newlines.decode(error.object[: error.start].decode(encoding), final=True)
            raise
        if "\0" in text:
            yield newlines.decode(text.partition("\0")[0], final=True)
            raise UnicodeError("NUL in text")
        yield newlines.decode(text, final=not data)
        if not data:
            return
        data = stream.read(_BLOCK)
