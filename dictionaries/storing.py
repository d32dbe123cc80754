"""Writing a dictionary, in the format that `treespeak.grammar.words.dictionary` describes."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from os.path import commonprefix
from pathlib import Path

from treespeak.grammar.words.dictionary import FORMAT, Entry


def write_dictionary(path: Path, entries: Iterable[Entry], sources: Mapping[str, str]) -> None:
    """Store entries, with the licence of each source. Give a lemma's usual homonym first."""
    ordered = sorted(entries, key=lambda each: f"{each.lemma}\t{each.upos}\t".encode())
    cells: dict[str, dict[str, None]] = {}
    for entry in ordered:
        cells.setdefault(entry.upos, {}).update(dict.fromkeys(entry.forms))
    names = {upos: sorted(each) for upos, each in cells.items()}
    paradigms: dict[str, int] = {}
    lines = []
    for entry in ordered:
        number = paradigms.setdefault(_paradigm(entry, names[entry.upos]), len(paradigms))
        flags = " ".join(sorted([*entry.flags, *["guessed"] * bool(entry.guessed)]))
        lines.append(f"{entry.lemma}\t{entry.upos}\t{number}\t{entry.gender}\t{flags}\n")
    header = json.dumps({"format": FORMAT, "sources": sources, "cells": names}, ensure_ascii=False)
    text = "\n\n".join([header, "\n".join(paradigms), "".join(lines)])
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _paradigm(entry: Entry, cells: Sequence[str]) -> str:
    edits = [_edit(entry.lemma, entry.forms[each]) if each in entry.forms else "" for each in cells]
    return "\t".join([entry.upos, *edits])


def _edit(lemma: str, form: str) -> str:
    """
    >>> _edit("machen", "gemacht")
    'ge|2|t'
    """
    start = max(range(4), key=lambda at: len(commonprefix([lemma, form[at:]])))
    kept = len(commonprefix([lemma, form[start:]]))
    return f"{form[:start]}|{len(lemma) - kept}|{form[start + kept :]}"
