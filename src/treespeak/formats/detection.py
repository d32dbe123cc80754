"""Telling a file's format from its content."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.formats.conll.sr19 import is_task_table
from treespeak.formats.sr11.read import looks_like_sr11

Kind = Literal["empty", "table", "sr11", "jsonl", "array", "xml", "submission", "text"]
# `unmarked` could be either. Column 2 is read as lemmas, as SR'18's files need.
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
    refuse_colour_codes(sample, name)
    return _kind(written), number, chain(sample, lines)


def refuse_colour_codes(lines: Iterable[str], name: str) -> None:
    for number, line in enumerate(lines, 1):
        if "\x1b[" in line:
            raise TreespeakError("it has a terminal's colour codes; remove them", name, number)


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

    With no lemmas, comments or `lin`, only a sentence's capital shows that column 2 holds forms.
    """
    verdicts, firsts = set(), []
    for block in blocks:
        try:
            table = parse_table(block)
        except TreespeakError:  # reported when the sentence's turn comes
            continue
        firsts.append(table.rows[0])
        verdicts.add(is_task_table(table))
        if True in verdicts:
            return "sr19"
    if False in verdicts:
        return "conllu"
    capitals = [row for row in firsts if row[1][:1].isupper()]
    written = any(starts_sentence(row[1], row[3]) for row in capitals)
    return "conllu" if written and 2 * len(capitals) > len(firsts) else "unmarked"


def starts_sentence(form: str, upos: str) -> bool:
    """Whether a word has a capital that its lemma would not have, as "The" and "She" do."""
    return form.istitle() and form != "I" and upos not in _CAPITALISED_LEMMAS
