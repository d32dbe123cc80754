"""Lines of text from a file, however it was saved."""

import codecs
import contextlib
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator

from treespeak.errors import TreespeakError
from treespeak.trees.text import compose

Source = str | os.PathLike[str]

MAX_LINE = 1 << 20
_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")  # what "surrogateescape" makes of a stray byte
_NOT_UTF8 = "this is not UTF-8 text; if it is text in another encoding, save it as UTF-8"


def source_name(source: Source) -> str:
    """What to call a source in a message."""
    name = os.fspath(source)
    return "<stdin>" if name == "-" else name


def read_lines(source: Source) -> Iterator[str]:
    """Stream the lines of a file in composed Unicode, without their endings."""
    return map(plain_line, written_lines(source))


def plain_line(line: str) -> str:
    line = line.rstrip("\r\n")
    # Joining files with `cat` leaves byte-order marks in the middle.
    return line if line.isascii() else compose(line.lstrip("\ufeff"))


def written_lines(source: Source) -> Iterator[str]:
    """Stream the lines of a file, or of standard input for `-`, as they are written.

    The file may be gzipped, and is UTF-8 unless its byte-order mark says UTF-16. Only LF, CRLF
    and CR end a line. Each line keeps its ending, and the first keeps any byte-order mark.
    """
    name = source_name(source)
    number = 1
    try:
        with _open(source) as text:
            while line := text.readline(MAX_LINE + 2):
                if len(line) > MAX_LINE + 1:
                    raise TreespeakError("the line is longer than the 1 MB limit", name, number)
                if "\0" in line if line.isascii() else _NOT_TEXT.search(line):
                    raise TreespeakError(_NOT_UTF8, name, number)
                yield line
                number += 1
    except UnicodeError as error:
        raise TreespeakError(_NOT_UTF8, name) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise TreespeakError("the gzip file is cut off or damaged", name, number) from error
    except OSError as error:
        raise TreespeakError(f"cannot read it: {error.strerror or error}", name) from error


@contextlib.contextmanager
def _open(source: Source) -> Iterator[io.TextIOWrapper]:
    with contextlib.ExitStack() as stack:
        raw = sys.stdin.buffer if source == "-" else stack.enter_context(open(source, "rb"))
        if not isinstance(raw, io.BufferedReader):
            raw = io.BufferedReader(io.BytesIO(raw.read()))
        data: io.BufferedReader | gzip.GzipFile = raw
        if data.peek(2)[:2] == b"\x1f\x8b":
            data = stack.enter_context(gzip.GzipFile(fileobj=data))
        encoding = _MARKS.get(data.peek(2)[:2], "utf-8")
        text = io.TextIOWrapper(data, encoding, errors="surrogateescape", newline="")
        stack.callback(text.detach)  # or else it would close standard input
        yield text
