"""The records of a CSV, TSV or JSON Lines file, as a stream.

A record keeps its own text, so one field can be changed and the rest written back byte for byte.
The `csv` and `json` writers would requote cells and respell numbers.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.lines import MAX_LINE, Source, source_name, written_lines

OnError = Callable[[TreespeakError], None]

_SUFFIX = re.compile(r"\.(csv|tsv|jsonl|ndjson|json)(\.gz)?$", re.I)
_QUOTED = r' *"(?:[^"]++|"")*+"'
_JSON_GAP = re.compile(r"[\s\ufeff]*[{,:]\s*")
_FORMULA = ("=", "+", "-", "@")


@dataclass(frozen=True, slots=True)
class Record:
    """One row or object. A table's first record is its header, whose values are its names.

    Attributes:
        line: The number of its first line.
        written: Its text, with its line ending.
        fields: Its values, by name. A table's are strings.
        places: Where each value is in `written`.
        delimiter: What parts a table's cells. It is empty for JSON.
    """

    path: str
    line: int
    written: str
    fields: dict[str, Any]
    places: dict[str, tuple[int, int]]
    delimiter: str = ""
    is_header: bool = False

    def error(self, cause: str) -> TreespeakError:
        return TreespeakError(cause, self.path, self.line)

    def with_fields(self, values: Mapping[str, Any]) -> str:
        """The record's text with these values. A field that it lacks goes last."""
        text, end = self.written, max((end for _, end in self.places.values()), default=0)
        new = [name for name in values if name not in self.places]
        lead = [self.delimiter or f", {json.dumps(name)}: " for name in new]
        added = [at + self._spelt(values[name], "") for at, name in zip(lead, new, strict=True)]
        text = text[:end] + "".join(added) + text[end:]
        for name, (start, end) in reversed(self.places.items()):
            if name in values and values[name] != self.fields[name]:
                text = text[:start] + self._spelt(values[name], text[start:end]) + text[end:]
        return text

    def _spelt(self, value: Any, old: str) -> str:
        if not self.delimiter:
            return json.dumps(value, ensure_ascii=old.isascii() and "\\u" in old)
        text = "; ".join(value) if isinstance(value, list) else value or ""
        if text.startswith(_FORMULA) and not old.lstrip(' "').startswith(_FORMULA):
            text = "'" + text  # or a spreadsheet would run it
        marks = "\t\r\n" if self.delimiter == "\t" else f'{self.delimiter}"\r\n'
        if re.fullmatch(_QUOTED, old) or re.fullmatch(_QUOTED, text) or {*marks} & {*text}:
            return '"' + text.replace('"', '""') + '"'
        return text


def record_format(name: str, first_lines: Sequence[str]) -> str | None:
    """`csv`, `tsv` or `jsonl`, if a file's name or first lines show that it holds records."""
    if suffix := _SUFFIX.search(name):
        return suffix[1].lower() if suffix[1].lower() in ("csv", "tsv") else "jsonl"
    head, *rows = [each.strip("\ufeff\r\n") for each in first_lines if each.strip()] or [""]
    if re.match(r'\s*\[?\s*\{\s*"', head):
        return "jsonl"
    for mark, format in (("\t", "tsv"), (",", "csv"), (";", "csv")):
        names = re.fullmatch(rf'"?[\w .-]*\w"?({mark}"?\w[\w .-]*"?)+(?<!\.)', head)
        if names and rows and all(mark in each for each in rows[:3]):
            return format
    return None


def _stop(error: TreespeakError) -> None:
    raise error


def read_records(
    source: Source, format: str | None = None, on_error: OnError = _stop
) -> Iterator[Record]:
    """Stream a file's records, after its header if it is a table. Blank lines are passed over.

    Args:
        format: `csv`, `tsv` or `jsonl`. By default, the file's name or first line tells.
        on_error: Gets the error of a malformed record that the next does not depend on.

    Raises:
        TreespeakError: With the file, line and cause, on reaching a malformed record.
    """
    name, lines = source_name(source), written_lines(source)
    first = next(lines, "")
    format = format or record_format(name, [first]) or "csv"
    return parse_records(chain([first], lines), name, format, on_error)


def parse_records(
    lines: Iterator[str], path: str, format: str, on_error: OnError = _stop
) -> Iterator[Record]:
    numbered = enumerate(lines, 1)
    if format != "jsonl":
        yield from _rows(numbered, path, on_error)
    for at, line in (each for each in numbered if each[1].strip("\ufeff \t\r\n")):
        try:
            yield _object(line, path, at)
        except TreespeakError as error:
            on_error(error)


def _object(line: str, path: str, number: int) -> Record:
    record = Record(path, number, line, {}, {})
    try:
        if not isinstance(whole := json.loads(line.lstrip("\ufeff")), dict):
            raise record.error("JSON Lines has one object on each line, and this is not one")
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is too large")
        raise record.error(f"this line is not one JSON object ({cause})") from None
    at, decode = 0, json.JSONDecoder().raw_decode
    while whole and (gap := _JSON_GAP.match(line, at)):
        name, at = decode(line, gap.end())
        start = len(line) - len(line[line.index(":", at) + 1 :].lstrip())
        if name in record.fields:
            raise record.error(f"the key {name!r} is given twice")
        record.fields[name], at = decode(line, start)
        record.places[name] = (start, at)
    return record


def _rows(lines: Iterator[tuple[int, str]], path: str, on_error: OnError) -> Iterator[Record]:
    names: list[str] = []
    delimiter = above = ""
    pairs = pairwise(chain(lines, [(0, "")]))
    for (number, text), (_, more) in pairs:
        if not text.strip("\ufeff \r\n" if names else "\ufeff \r\n\t,;"):
            continue
        if not delimiter and (hint := re.fullmatch(r"\ufeff?sep=(.)\s*", text)):
            delimiter, above = hint[1], text
            continue
        delimiter = delimiter or max(",\t;|", key=re.sub(_QUOTED, "", text).count)
        while (places := _cells(text, delimiter, len(names), more)) is None:
            if not more or len(text) > MAX_LINE:
                raise TreespeakError("a quoted cell is never closed", path, number)
            text, more = text + more, next(pairs)[1][1]
        if not places:
            cause = 'a quoted cell holds a ", which must be doubled'
            (on_error if names else _stop)(TreespeakError(cause, path, number))
            continue
        values = [_value(text[start:end]) for start, end in places]
        is_header = not names
        if is_header:
            # A column with no name is known by its number.
            values = names = [each.strip() or str(at) for at, each in enumerate(values, 1)]
            if len(set(names)) < len(names):
                raise TreespeakError("two columns have the same name", path, number)
        elif len(values) != len(names):
            cause = f"this row has {len(values)} cells, but the header has {len(names)}"
            on_error(TreespeakError(cause, path, number))
            continue
        places = [(len(above) + start, len(above) + end) for start, end in places]
        fields, where = dict(zip(names, values, strict=True)), dict(zip(names, places, strict=True))
        yield Record(path, number, above + text, fields, where, delimiter, is_header)
        above = ""


def _cells(text: str, delimiter: str, wanted: int, following: str) -> list[tuple[int, int]] | None:
    """Where each cell is: None if a quoted one is still open, and none if text follows one."""
    stop, mark = len(text.rstrip("\r\n")), re.escape(delimiter)
    cell = re.compile(rf"({_QUOTED}) *(?={mark}|\Z)|[^{mark}\r\n]*")
    places, at, unclosed = [], len(text) - len(text.lstrip("\ufeff")), False
    while at <= stop and (found := cell.match(text, at, stop)):
        if not found[1] and found[0].lstrip(" ").startswith('"'):
            if delimiter != "\t":
                return [] if re.compile(_QUOTED).match(text, at) else None
            unclosed = True
        places.append(found.span())
        at = found.end() + 1
    # Much TSV is written with no quoting, so between whole rows a stray quotation mark is text.
    whole = len(places) >= wanted and (not following or following.count("\t") + 1 >= wanted)
    return None if unclosed and not whole else places


def _value(cell: str) -> str:
    quoted = re.fullmatch(_QUOTED + " *", cell)
    return cell.strip(" ")[1:-1].replace('""', '"') if quoted else cell
