"""Trees from any input file, whose format is told from its content."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.formats import sr11
from treespeak.formats.conll import sr19
from treespeak.formats.conll.rows import Block, Table, parse_table, read_blocks
from treespeak.formats.detection import SAMPLE_SENTENCES, peek_kind, starts_sentence, table_format
from treespeak.formats.json_records import split_objects
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.parsing.mending import mended_sentence
from treespeak.trees.alignment import Alignment
from treespeak.trees.shallow import NO_LEMMA, shallow_alignment
from treespeak.trees.text import compose
from treespeak.trees.tree import Tree

FORMATS = ("conllu", "sr19", "sr11", "jsonl")
_WANTED = "not trees; give CoNLL-U, an SR'19 or SR'11 task input, or JSON Lines"
_NOT_TREES = {
    "array": "this is a JSON array; put one tree on each line",
    "xml": f"this is XML or HTML, {_WANTED}",
    "submission": f"this is a submission or references, {_WANTED}",
    "text": f"this looks like plain text, {_WANTED}",
}


class Record(NamedTuple):
    """One sentence's lines. Parsing is left for later, and may be done in another process."""

    format: str
    block: Block
    guessed: bool = False  # taken for a task file, though it may be CoNLL-U without lemmas


def read(source: Source, format: str | None = None, language: str | None = None) -> Iterator[Tree]:
    """Stream the trees in a file.

    Args:
        source: A path, which may be gzipped, or `-` for standard input.
        format: `conllu`, `sr19` (which covers SR'18 and SR'20), `sr11` or `jsonl`. By default it
            is detected. Ordinary CoNLL-U gives shallow trees, without its order and forms.
        language: Its code, which CoNLL-U from spaCy needs unless it is English or German.

    Raises:
        TreespeakError: With the file, line and cause, on reaching a malformed sentence.
    """
    return (parse_record(record, language) for record in read_records(source, format))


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
    kind, start, lines = peek_kind(lines, name)
    if format is None and kind in _NOT_TREES:
        raise TreespeakError(_NOT_TREES[kind], name, start)
    format = format or (kind if kind in FORMATS else None)
    if format and tables_only:
        raise TreespeakError(f"this is {format} input, whose order is gone; give a treebank", name)
    if format == "jsonl":
        yield from (Record(format, block) for block in split_objects(lines, name))
    elif format == "sr11":
        yield from (Record(format, block) for block in sr11.split_records(lines, name))
    else:
        tables = read_blocks(lines, name)
        first = list(islice(tables, SAMPLE_SENTENCES))
        found = format or table_format(first)
        guessed = found == "unmarked"
        yield from (Record("sr19" if guessed else found, b, guessed) for b in chain(first, tables))


def parse_record(record: Record, language: str | None = None) -> Tree:
    format, block, _ = record
    if format == "sr19":
        return sr19.to_tree(parse_table(block))
    if format == "sr11":
        return sr11.parse_record(block)
    if format == "jsonl":
        from treespeak.formats.jsontree import parse_line

        return parse_line(block.lines[0], block.path, block.first_line)
    table = parse_table(block)
    tree = keep_forms(shallow_alignment(mended_sentence(table, language)), table)
    tree.release = "later"
    return tree


def keep_forms(alignment: Alignment, table: Table) -> Tree:
    """The tree of a table's sentence, with the form pinned of each word that came with no lemma."""
    if bare := {row[1] for row in table.rows if row[2] in NO_LEMMA}:
        words = alignment.sentence.words
        first = next((word for word in words if word.upos != "PUNCT"), None)
        for node, origin in alignment.origins.items():
            word = words[origin - 1]
            if word.form in bare and word.lemma in (*NO_LEMMA, word.form) and word.form.strip():
                # The first word's capital belongs to its place, which it may not keep.
                if word is first and starts_sentence(word.form, word.upos):
                    node.lemma = word.form.lower()
                    node.pins["form"] = node.lemma
                else:
                    node.pins["form"] = word.form
    return alignment.tree
