"""The ten-column tables that CoNLL-U and the SR'18 to SR'20 task files share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.features import parse_features

_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_NUMBERS = {str(number): number for number in range(MAX_WORDS + 1)}
_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_QUOTING = "the row has a spreadsheet's quoting; save it as tab-separated text without quotes"
_TEN_COLUMNS = "CoNLL-U and task files have 10, separated by tabs"
_DECLARATION = re.compile(r"#\s*global\.columns\s*=(.*)")


@dataclass(slots=True)
class Block:
    """The lines of one sentence, not yet parsed. `number` counts sentences from 1.

    `columns` are the names that a CoNLL-U Plus file declares, if it is one.
    """

    lines: list[str]
    path: str
    first_line: int
    number: int
    columns: tuple[str, ...] = ()

    def error(self, cause: str, offset: int = 0) -> TreespeakError:
        return TreespeakError(
            f"sentence {self.number}: {cause}", self.path, self.first_line + offset
        )


@dataclass(slots=True)
class Table:
    """A sentence's word rows, checked to form a tree (or several, from a poor parser).

    Attributes:
        heads: For each row, its head's place among the rows counted from 1, or 0.
        offsets: For each row, its line in the block.
        ranges: The first id, last id and columns of each multiword token.
    """

    block: Block
    rows: list[list[str]]
    ids: list[int]
    heads: list[int]
    offsets: list[int]
    ranges: list[tuple[int, int, list[str]]]
    comments: dict[str, str]

    def error(self, cause: str, row: int) -> TreespeakError:
        return self.block.error(cause, self.offsets[row])


def read_tables(source: Source) -> Iterator[Table]:
    """Stream the sentences of a file."""
    return map(parse_table, read_blocks(read_lines(source), source_name(source)))


def read_blocks(lines: Iterable[str], path: str) -> Iterator[Block]:
    """Split lines into sentences. Comments with no words after them are skipped."""
    pending: list[str] = []
    columns: tuple[str, ...] = ()
    number = 0
    for line_number, line in enumerate(chain(lines, [""]), 1):
        if line and not line.isspace():
            # What lies past this many lines cannot matter: the sentence will be refused.
            if len(pending) < 20 * MAX_WORDS:
                pending.append(line)
        elif pending:
            start = line_number - len(pending)
            for offset, comment in enumerate(pending):
                if comment[0] != "#":
                    number += 1
                    yield Block(pending, path, start, number, columns)
                    break
                if declared := _DECLARATION.match(comment):
                    columns = _column_names(declared[1], path, start + offset)
            pending = []


def _column_names(text: str, path: str, line: int) -> tuple[str, ...]:
    names = tuple(text.upper().split())
    missing = [name for name in ("ID", "HEAD", "DEPREL") if name not in names]
    missing += ["FORM or LEMMA"] * ("FORM" not in names and "LEMMA" not in names)
    if missing:
        raise TreespeakError(f"global.columns has no {missing[0]}, which a tree needs", path, line)
    if twice := [name for name in _COLUMNS if names.count(name) > 1]:
        raise TreespeakError(f"global.columns names {twice[0]} twice", path, line)
    return () if names == _COLUMNS else names


def parse_table(block: Block) -> Table:
    """Split a block into columns and check its ids and heads."""
    table = Table(block, [], [], [], [], [], {})
    rows, ids, offsets = table.rows, table.ids, table.offsets
    for offset, line in enumerate(block.lines):
        row = line.split("\t")
        if line[0] == "#":
            name, _, value = line[1:].partition("=")
            table.comments[name.strip()] = value.strip()
            continue
        if block.columns or len(row) != 10 or " " in line or not all(row) or '""' in line:
            row = _mend(line, block, offset)
        word_id = _NUMBERS.get(row[0]) or _other_id(row, table, offset)
        if word_id:
            rows.append(row)
            ids.append(word_id)
            offsets.append(offset)
    if not rows:
        raise block.error("it has no words")
    if len(rows) > MAX_WORDS:
        raise block.error(f"it has more than {MAX_WORDS:,} words, which is the limit")
    _resolve_heads(table)
    return table


def _mend(line: str, block: Block, offset: int) -> list[str]:
    """The ten usual columns of a row that an editor has touched, or of a row of CoNLL-U Plus."""
    line, declared = line.strip(" \t"), block.columns
    row = [cell.strip(" ") or "_" for cell in line.split("\t")]
    if declared and "\t" not in line:
        row = line.split()
    elif not declared and len(row) < 8:
        spaced = re.split(r"[ \t]+", line)
        # A lemma may hold a space, so only a full row with a number for its head is safe.
        if len(spaced) in (8, 10) and (spaced[6].isdigit() or not spaced[0].isdigit()):
            row = spaced
    if row[0].startswith('"') or '""""' in row:
        raise block.error(_QUOTING, offset)
    if len(row) not in ([len(declared)] if declared else [8, 9, 10]):
        found = f"{len(row)} column{'s' * (len(row) != 1)}"
        wanted = f"global.columns names {len(declared)}" if declared else _TEN_COLUMNS
        raise block.error(f"the row has {found}, but {wanted}", offset)
    named = dict(zip(declared or _COLUMNS, row, strict=False))
    return [named.get(name, "_") for name in _COLUMNS]


def _other_id(row: list[str], table: Table, offset: int) -> int:
    """The id of a row, or 0 for a multiword token or an empty node."""
    if match := _RANGE.fullmatch(row[0]):
        table.ranges.append((int(match[1]), int(match[2]), row))
        return 0
    if _EMPTY_NODE.fullmatch(row[0]):
        return 0
    if _NUMBER.fullmatch(row[0]) and int(row[0]) > 0:
        return int(row[0])
    raise table.block.error(f"the id {row[0][:40]!r} is not a positive number", offset)


def _resolve_heads(table: Table) -> None:
    ids = table.ids
    places = dict(zip(ids, range(1, len(ids) + 1), strict=True))
    if len(places) < len(ids):
        row = next(row for row, each in enumerate(ids) if each in ids[:row])
        cause = f"the id {ids[row]} is used twice; is a blank line missing between sentences?"
        raise table.error(cause, row)
    places[0] = 0
    try:
        table.heads = [places[_NUMBERS[row[6]]] for row in table.rows]
    except KeyError:
        table.heads = [_head(table, row, places) for row in range(len(ids))]
    heads = [0, *table.heads]
    if 0 not in table.heads:
        raise table.error("it has no root: no word has head 0", 0)
    visitor = [-1] + [0] * len(ids)
    for start in range(1, len(heads)):
        place = start
        while not visitor[place]:
            visitor[place] = start
            place = heads[place]
        if visitor[place] == start:
            raise table.error(f"word {ids[place - 1]} is in a cycle of heads", place - 1)


def _head(table: Table, row: int, places: dict[int, int]) -> int:
    head, word = table.rows[row][6], table.ids[row]
    if not _NUMBER.fullmatch(head):
        raise table.error(f"word {word} has head {head[:40]!r}, which is not a number", row)
    if int(head) not in places:
        count = len(table.ids)
        size = "there is only 1 word" if count == 1 else f"there are only {count} words"
        fault = size if int(head) > max(table.ids) else "no word has that id"
        raise table.error(f"word {word} has head {head}, but {fault}", row)
    return places[int(head)]


def table_features(table: Table) -> list[tuple[dict[str, str], int | None, dict[str, int]]]:
    """The parsed FEATS of each row."""
    parsed: list[tuple[dict[str, str], int | None, dict[str, int]]] = []
    try:
        parsed += map(parse_features, [row[5] for row in table.rows])
    except ValueError as error:
        raise table.error(str(error), len(parsed)) from None
    return parsed


def format_features(features: dict[str, str]) -> str:
    """FEATS in the order that UD asks for."""
    names = sorted(features, key=str.lower)
    return "|".join(f"{name}={features[name]}" for name in names) or "_"
