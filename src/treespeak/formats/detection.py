"""Telling a file's format from its content."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block, Table, parse_table
from treespeak.formats.conll.sr19 import is_task_table
from treespeak.formats.sr11.read import looks_like_sr11

Kind = Literal["empty", "table", "sr11", "jsonl", "array", "xml", "submission", "text"]
# `unmarked` could be either: column 2 is read as lemmas, but the rows seem to be in order.
TableFormat = Literal["conllu", "sr19", "unmarked"]

SAMPLE_SENTENCES = 50
_SAMPLE_LINES, _MOST_LINES = 50, 20_000
_SUBMITTED = re.compile(r"#\s*text\b")
_CAPITALISED_LEMMAS = ("PROPN", "NOUN", "ADJ", "X", "_")


def peek_kind(lines: Iterator[str], name: str) -> tuple[Kind, int, Iterator[str]]:
    """What a file holds, the number of its first written line, and all its lines again.

    >>> peek_kind(iter(["", "sentId=1", "SROOT 1 0 rain.01"]), "in.txt")[:2]
    ('sr11', 2)
    """
    sample: list[str] = []
    uncommented = 0
    for line in lines:
        sample.append(line)
        uncommented += line.strip()[:1] not in ("", "#")
        if uncommented == _SAMPLE_LINES or len(sample) == _MOST_LINES:
            break
    written = [line.strip() for line in sample if line.strip()]
    number = next((number for number, line in enumerate(sample, 1) if line.strip()), 1)
    for at, line in enumerate(sample, 1):
        if "\x1b[" in line:
            raise TreespeakError("it has a terminal's colour codes; remove them", name, at)
    return _kind(written), number, chain(sample, lines)


def _kind(written: list[str]) -> Kind:
    body = [line for line in written if line[0] != "#"]
    if not body:
        return "submission" if any(map(_SUBMITTED.match, written)) else "empty"
    if body[0].startswith("["):
        return "array"
    if any(line.startswith("{") for line in body[:3]):
        return "jsonl"
    if looks_like_sr11(body):
        return "sr11"
    if body[0].startswith("<"):
        return "xml"
    tabular = any(line[0].isdigit() or line[0] in '#"' or "\t" in line for line in written)
    return "table" if tabular else "text"


def table_format(blocks: Iterable[Block]) -> TableFormat:
    """Whether a file that starts with these sentences is a task file or ordinary CoNLL-U.

    Without lemmas, comments or `lin`, the two differ only in that CoNLL-U's rows are in order and
    hold words as they were written.
    """
    verdicts, tables = set(), []
    for block in blocks:
        try:
            tables.append(parse_table(block))
        except TreespeakError:  # reported when the sentence's turn comes
            continue
        verdicts.add(is_task_table(tables[-1]))
        if True in verdicts:
            return "sr19"
    if False in verdicts:
        return "conllu"
    ordered = list(filter(_seems_ordered, tables))
    if 2 * len(ordered) <= len(tables):
        return "sr19"
    written = any(starts_sentence(each.rows[0][1], each.rows[0][3]) for each in ordered)
    return "conllu" if written else "unmarked"


def _seems_ordered(table: Table) -> bool:
    """Scrambled rows seldom end in punctuation and have no arcs that cross."""
    _, _, _, upos, _, _, _, relation, _, _ = table.rows[-1]
    return (upos == "PUNCT" or relation == "punct") and _is_projective(table.heads)


def _is_projective(heads: Sequence[int]) -> bool:
    arcs = sorted((min(arc), -max(arc)) for arc in enumerate(heads, 1))
    open_until: list[int] = []
    for start, end in ((start, -end) for start, end in arcs):
        while open_until and open_until[-1] <= start:
            open_until.pop()
        if open_until and open_until[-1] < end:
            return False
        open_until.append(end)
    return True


def starts_sentence(form: str, upos: str) -> bool:
    """Whether a word has a capital that its lemma would not have, as "The" and "She" do."""
    return form.istitle() and form != "I" and upos not in _CAPITALISED_LEMMAS
