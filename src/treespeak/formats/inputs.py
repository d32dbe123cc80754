"""Trees from any input file, whose format is told from its content."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.formats import sr11
from treespeak.formats.conll import sr19
from treespeak.formats.conll.rows import Block, parse_table, read_blocks
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.formats.parsers.mending import mended_sentence
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.text import compose
from treespeak.trees.tree import Tree

FORMATS = ("conllu", "sr19", "sr11", "jsonl")
_SAMPLE_LINES, _SAMPLE_SENTENCES = 50, 50


class Record(NamedTuple):
    """One sentence's lines. Parsing is left for later, and may be done in another process."""

    format: str
    block: Block


def read(source: Source, format: str | None = None) -> Iterator[Tree]:
    """Stream the trees in a file.

    Args:
        source: A path, which may be gzipped, or `-` for standard input.
        format: `conllu`, `sr19` (which covers SR'18 and SR'20), `sr11` or `jsonl`. By default it
            is detected. Ordinary CoNLL-U gives shallow trees, without its order and forms.

    Raises:
        TreespeakError: With the file, line and cause, on reaching a malformed sentence.
    """
    return map(parse_record, read_records(source, format))


def read_records(
    source: Source, format: str | None = None, tables_only: bool = False
) -> Iterator[Record]:
    return _records(read_lines(source), source_name(source), format, tables_only)


def text_records(text: str, name: str = "<string>") -> Iterator[Record]:
    """The records in a string, which is never taken for a path."""
    lines = re.split("\r\n?|\n", compose(text.lstrip("\ufeff")))
    for number, line in enumerate(lines, 1):
        if re.search("[\0\ud800-\udfff]", line):
            raise TreespeakError("the line holds a broken character", name, number)
    return _records(iter(lines), name, None, False)


def _records(
    lines: Iterator[str], name: str, format: str | None, tables_only: bool
) -> Iterator[Record]:
    if format is not None and format not in FORMATS:
        raise TreespeakError(
            f"there is no input format {format!r}; use one of {', '.join(FORMATS)}"
        )
    sample = list(islice(lines, _SAMPLE_LINES))
    lines = chain(sample, lines)
    format = format or _evident_format(sample, name)
    if format and tables_only:
        raise TreespeakError(f"this is {format} input, whose order is gone; give a treebank", name)
    if format == "jsonl":
        written = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
        blocks = (Block([line], name, at, n) for n, (at, line) in enumerate(written, 1))
        yield from (Record(format, block) for block in blocks)
    elif format == "sr11":
        yield from (Record(format, block) for block in sr11.split_records(lines, name))
    else:
        tables = read_blocks(lines, name)
        first = list(islice(tables, _SAMPLE_SENTENCES))
        format = format or table_format(first)
        yield from (Record(format, block) for block in chain(first, tables))


def _evident_format(sample: list[str], name: str) -> str | None:
    """The format, unless it is one of the two that are tables."""
    written = [(number, line.strip()) for number, line in enumerate(sample, 1) if line.strip()]
    if not written:
        return None
    number, first = written[0]
    if "\x1b[" in first:
        raise TreespeakError("it has a terminal's colour codes; remove them", name, number)
    if first.startswith("["):
        raise TreespeakError("this is a JSON array; put one tree on each line", name, number)
    if any(line.startswith("{") for _, line in written[:3]):
        return "jsonl"
    if sr11.looks_like_sr11(sample):
        return "sr11"
    wanted = "give CoNLL-U, an SR'19 or SR'11 task input, or JSON Lines"
    if first.startswith("<"):
        raise TreespeakError(f"this is XML or HTML, not trees; {wanted}", name, number)
    comments = [line.lstrip("# ") for _, line in written if line.startswith("#")]
    if len(comments) == len(written) and any(each.startswith("text") for each in comments[-3:]):
        raise TreespeakError(
            f"this is a submission or references, not trees; {wanted}", name, number
        )
    if not any(line[0].isdigit() or line[0] in '#"' or "\t" in line for _, line in written):
        raise TreespeakError(f"this looks like plain text, not trees; {wanted}", name, number)
    return None


def table_format(blocks: list[Block]) -> str:
    """Whether these sentences are from a task file (`sr19`) or ordinary CoNLL-U."""
    verdicts = set()
    for block in blocks:
        try:
            verdicts.add(sr19.is_task_table(parse_table(block)))
        except TreespeakError:  # reported when the sentence's turn comes
            continue
        if True in verdicts:
            return "sr19"
    return "conllu" if False in verdicts else "sr19"


def parse_record(record: Record) -> Tree:
    format, block = record
    if format == "sr19":
        return sr19.to_tree(parse_table(block))
    if format == "sr11":
        return sr11.parse_record(block)
    if format == "jsonl":
        from treespeak.formats.jsontree import parse_line

        return parse_line(block.lines[0], block.path, block.first_line)
    tree = shallow_alignment(mended_sentence(parse_table(block))).tree
    tree.release = "later"
    return tree
