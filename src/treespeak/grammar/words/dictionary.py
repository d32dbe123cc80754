"""A language's lemmas, each with its gender, flags and paradigm. Each paradigm is stored once.

The file is gzipped text, in three parts with an empty line between them:

1. One line of JSON: the `format`, the `sources` with their licences, and the `cells`.
2. A paradigm a line: its part of speech, then an edit for each of that part's cells. The edit
   `ge|2|t` drops the lemma's last two letters and puts "ge" and "t" around the rest.
3. An entry a line, sorted: lemma, part of speech, paradigm number, gender and flags.

Entries are found by searching the bytes, so opening a dictionary parses almost nothing.
"""

import bisect
import functools
import gzip
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from treespeak.errors import TreespeakError

FORMAT = 1
_PAGE = 1024  # bytes of entries, of which only the first is in the index


@dataclass(frozen=True, slots=True)
class Entry:
    """One word.

    Attributes:
        forms: A form for each cell that the word has. A language names its own cells.
        gender: `Masc`, `Fem` or `Neut`; `Com` if it follows the person meant; or empty.
        flags: What else the grammar must know, such as an aspirated h.
        guessed: What is a guess, of `form` and `gender`. A stored `form` is the flag `guessed`.
        unsure: The guesses that are too often wrong to say, such as `gender` and `plural`.
    """

    lemma: str
    upos: str
    forms: Mapping[str, str] = field(default_factory=dict)
    gender: str = ""
    flags: frozenset[str] = frozenset()
    guessed: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()

    def value(self, name: str) -> str:
        """What a flag such as `particle=an` holds, or nothing."""
        return next((f[len(name) + 1 :] for f in self.flags if f.startswith(name + "=")), "")

    def with_flags(self, flags: Collection[str]) -> "Entry":
        """With more flags. One after "-" is removed, and a new value replaces the old."""
        gone = {each.removeprefix("-").partition("=")[0] for each in flags}
        kept = {each for each in self.flags if each.partition("=")[0] not in gone}
        return replace(self, flags=frozenset(kept.union(f for f in flags if f[:1] != "-")))


class Dictionary:
    """The dictionary in a file that `dictionaries/storing.py` wrote."""

    def __init__(self, path: Path) -> None:
        header, paradigms, entries = gzip.decompress(path.read_bytes()).split(b"\n\n", 2)
        about = json.loads(header)
        if about["format"] > FORMAT:
            raise TreespeakError("this dictionary was made by a newer Treespeak", str(path))
        self.sources: dict[str, str] = about["sources"]
        self._cells: dict[str, list[str]] = about["cells"]
        self._paradigms = paradigms.split(b"\n")
        self._entries = text = b"\n" + entries
        self._starts = [text.find(b"\n", at) for at in range(0, len(text), _PAGE)]
        self._index = [text[at : text.find(b"\n", at + 1)] or b"\xff" for at in self._starts]
        self.look_up = functools.lru_cache(maxsize=1 << 14)(self._look_up)
        self._edits = functools.lru_cache(maxsize=1 << 10)(self._read_edits)

    def _look_up(self, lemma: str, upos: str) -> tuple[Entry, ...]:
        """The entries for a lemma, in the order written: several if it has homonyms."""
        key, text = f"\n{lemma}\t{upos}\t".encode(errors="replace"), self._entries
        page = max(bisect.bisect_left(self._index, key) - 1, 0)
        end = self._starts[page + 1] + len(key) if page + 1 < len(self._starts) else len(text)
        at = text.find(key, self._starts[page], end) if upos in self._cells else -1
        found = []
        while at >= 0 and text.startswith(key, at):
            start, at = at + 1, text.index(b"\n", at + 1)
            found.append(self._entry(text[start:at]))
        return tuple(found)

    def __iter__(self) -> Iterator[Entry]:
        return map(self._entry, self._entries.splitlines()[1:])

    def entries(self, upos: str, initials: tuple[str, ...] = ("",)) -> Iterator[Entry]:
        """The entries of one part of speech, whose lemmas start with one of `initials`."""
        part, starts = f"\t{upos}\t".encode(), tuple(each.encode() for each in initials)
        lines = self._entries.splitlines()
        return (self._entry(each) for each in lines if each.startswith(starts) and part in each)

    def stems(self, upos: str, initial: str) -> Iterator[tuple[str, list[str]]]:
        """Each entry's lemma, and what its stored forms start with, from a first letter or all."""
        start = f"(?:{re.escape(initial)}|{re.escape(initial.upper())})"
        pattern = f"\n({start}[^\t\n]*)\t{upos}\t([0-9]+)".encode(errors="replace")
        cuts: dict[bytes, set[tuple[str, int | None]]] = {}
        for written, number in re.findall(pattern, self._entries):
            if number not in cuts:
                cuts[number] = {edit[:2] for _, edit in self._edits(int(number), upos)}
            lemma = written.decode()
            yield lemma, [prefix + lemma[:end] for prefix, end in cuts[number]]

    def _entry(self, line: bytes) -> Entry:
        lemma, upos, number, gender, flags = line.decode().split("\t")
        forms = {
            cell: prefix + lemma[:end] + suffix
            for cell, (prefix, end, suffix) in self._edits(int(number), upos)
        }
        own = frozenset(flags.split())
        return Entry(lemma, upos, forms, gender, own - {"guessed"}, ("form",) * ("guessed" in own))

    def _read_edits(self, number: int, upos: str) -> list[tuple[str, tuple[str, int | None, str]]]:
        edits = self._paradigms[number].decode().split("\t")[1:]
        pairs = zip(self._cells[upos], edits, strict=True)
        return [(cell, _read_edit(edit)) for cell, edit in pairs if edit]


@functools.cache
def _read_edit(edit: str) -> tuple[str, int | None, str]:
    prefix, dropped, suffix = edit.split("|")
    return prefix, -int(dropped) or None, suffix
