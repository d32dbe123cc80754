"""The forms that training saw for each lemma, as candidates for the inflector to choose from.

A candidate is described by what it is (its ending, the tags it was seen with, how often), not by
a cell of a paradigm. So one lexicon serves input with any tag set, or none. A lexicon that also
lists each form's cells adds how well they match the word's features.
"""

import os
import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from treespeak.languages import Language
from treespeak.neural.arrays import Memo
from treespeak.neural.inflect.edit_scripts import lower
from treespeak.neural.inflect.matching import Cell, Match, compare, match_symbols

CANDIDATE_WIDTH = 14
MAX_LETTERS = 40
INFLECTED = frozenset({"NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "PRON", "DET", "NUM", "_"})
_SURE_COUNT = 20
_ROW, _PADDING = struct.Struct(f"<{CANDIDATE_WIDTH}i"), (0,) * CANDIDATE_WIDTH

# A form, how many sentences had it, the numbers of the symbols for its usual tags, and the
# numbers of its cells. A cell is listed twice if several sentences had it.
Seen = tuple[str, int, Sequence[int], Sequence[int]]


@dataclass(slots=True)
class Candidates:
    """Lower-case forms. Unless there is only one, the last is "": a form still to be spelt."""

    forms: list[str]
    symbols: bytes  # CANDIDATE_WIDTH 32-bit numbers for each form; empty if there is one form


def entry_key(lemma: str, upos: str) -> str:
    return f"{upos} {lower(lemma)}"


def form_symbols(form: str, plain: str, count: int) -> list[str]:
    shared = len(plain if form.startswith(plain) else os.path.commonprefix([form, plain]))
    return [
        f"count:{min(count.bit_length(), 10)} {form == plain}",
        f"change:{plain[shared:]}>{form[shared:]}",
        f"end:{form[-1:]}",
        f"end:{form[-2:]}",
        f"form:{form}",
    ]


def unseen_symbols(forms: int, count: int) -> list[str]:
    return ["unseen", f"unseen:forms {min(forms, 6)}", f"unseen:{min(count.bit_length(), 10)}"]


def pack_entry(seen: Iterable[Seen]) -> str:
    """An entry as one string, which loads much faster than nested lists."""
    return "\n".join(
        f"{form}\t{count}\t{_numbers(tags)}" + f"|{_numbers(cells)}" * bool(cells)
        for form, count, tags, cells in seen
    )


def _numbers(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


class Lexicon:
    def __init__(
        self,
        symbols: Sequence[str],
        entries: Mapping[str, str],
        language: Language,
        cells: Sequence[Sequence[str]] = (),
    ) -> None:
        self.symbols = symbols
        self.entries = entries
        self.cells = [tuple(each) for each in cells]
        self._numbers = dict(zip(symbols, range(1, len(symbols) + 1), strict=True))
        self._language = language
        self._tags = Memo[str, tuple[list[int], ...]](
            lambda text: tuple(list(map(int, each.split())) for each in text.partition("|")[::2])
        )
        self._unseen = Memo[tuple[int, int], bytes](
            lambda key: _pack(self._numbered(unseen_symbols(*key)))
        )
        self._described = Memo[tuple[str, str, int], list[int]](
            lambda key: self._numbered(form_symbols(*key))
        )
        self._matched = Memo[Match, list[int]](lambda match: self._numbered(match_symbols(match)))
        self._matches = Memo[Cell, Memo[int, Match]](
            lambda wanted: Memo(lambda number: compare(wanted, self.cells[number]))
        )

    def seen(self, lemma: str, upos: str) -> list[Seen]:
        entry = self.entries.get(entry_key(lemma, upos))
        if not entry:
            return []
        rows = [row.split("\t") for row in entry.split("\n")]
        return [(form, int(n), self._tags[tags][0], self._tags[tags][1]) for form, n, tags in rows]

    def candidates(
        self, lemma: str, upos: str, edited: bool, cell: Cell = (), without: str = ""
    ) -> Candidates:
        """What a word may become.

        Args:
            edited: Leave out what well-edited text would not have, and keep punctuation as it is.
            cell: The word's own, if the lexicon has cells.
            without: Count one sighting less of this form, so that training meets unseen forms.
        """
        plain = lower(self._language.plain(lemma))
        spellable = len(lemma) <= MAX_LETTERS and any(map(str.isalpha, lemma))
        if edited and not spellable:
            return Candidates([plain], b"")
        forms, rows, total = [], [], 0
        for form, sightings, tags, cells in self.seen(lemma, upos):
            count = sightings - (form == without)
            if count > 0 and not (edited and self._language.informal(plain, form)):
                forms.append(form)
                match = self._match(cell, cells, form == without) if cells and any(cell) else ()
                rows.append(_pack([*self._described[form, plain, count], *match, *tags]))
                total += count
        if len(forms) == 1 and total >= _SURE_COUNT and upos not in INFLECTED:
            return Candidates(forms, b"")
        if plain not in forms:
            forms.append(plain)
            rows.append(_pack(self._described[plain, plain, 0]))
        if len(forms) == 1 and not spellable:
            return Candidates(forms, b"")
        if spellable:
            rows.append(self._unseen[len(forms), total])
            forms.append("")
        return Candidates(forms, b"".join(rows))

    def _match(self, cell: Cell, numbers: Sequence[int], one_less: bool) -> list[int]:
        if one_less:
            own = next((at for at, n in enumerate(numbers) if self.cells[n] == cell), len(numbers))
            numbers = [*numbers[:own], *numbers[own + 1 :]]
        return self._matched[min(map(self._matches[cell].__getitem__, numbers))] if numbers else []

    def _numbered(self, symbols: list[str]) -> list[int]:
        return list(filter(None, map(self._numbers.get, symbols)))


def _pack(numbers: list[int]) -> bytes:
    return _ROW.pack(*numbers[:CANDIDATE_WIDTH], *_PADDING[len(numbers) :])
