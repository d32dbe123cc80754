"""The forms that training saw for each lemma, as candidates for the inflector to choose from.

A candidate is described by what it is (its ending, the tags it was seen with, how often), not by
a cell of a paradigm. So one lexicon serves input with any tag set, or none. A lexicon that also
lists each form's cells adds how well they match the word's features.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Prefix

from treespeak.languages import Language
from treespeak.neural.arrays import Memo
from treespeak.neural.inflect.edit_scripts import lower
from treespeak.neural.inflect.matching import Cell, Match, compare, match_symbols

CANDIDATE_WIDTH = 14
MAX_LETTERS = 40
INFLECTED = frozenset({"NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "PRON", "DET", "NUM", "_"})
_SURE_COUNT = 20
_ROW_BYTES = 4 * CANDIDATE_WIDTH

# A form, how many sentences had it, the numbers of the symbols for its usual tags, and the
# numbers of its cells. A cell is listed twice if several sentences had it.
Seen = tuple[str, int, Sequence[int], Sequence[int]]
# A lemma's forms; each one's own symbols and its tags', packed; and the cells of those seen.
_Known = tuple[list[str], list[tuple[bytes, bytes]], list[tuple[int, ...]]]


@dataclass(slots=True)
class Candidates:
    """Lower-case forms. Unless there is only one, the last is "": a form still to be spelt."""

    forms: list[str]
    symbols: bytes  # CANDIDATE_WIDTH 32-bit numbers for each form; empty if there is one form


def entry_key(lemma: str, upos: str) -> str:
    return f"{upos} {lower(lemma)}"


def form_symbols(form: str, plain: str, count: int) -> list[str]:
    shared = Prefix.similarity(form, plain)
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
        # Numbers are packed once, so that a candidate's row is only a few strings of bytes joined.
        self._tags = Memo[str, bytes](lambda text: array("i", map(int, text.split())).tobytes())
        self._cells = Memo[str, tuple[int, ...]](lambda text: tuple(map(int, text.split())))
        self._unseen = Memo[tuple[int, int], bytes](lambda key: self._packed(unseen_symbols(*key)))
        self._matched = Memo[Match, bytes](lambda match: self._packed(match_symbols(match)))
        # With cells, a lemma comes again for each one.
        self._known = Memo(self._read, 5000).__getitem__ if cells else self._read
        self._matches = Memo[Cell, Memo[int, Match]](
            lambda wanted: Memo(lambda number: compare(wanted, self.cells[number]))
        )

    def knows(self, lemma: str, upos: str) -> bool:
        return bool(self.entries.get(entry_key(lemma, upos)))

    def candidates(
        self, lemma: str, upos: str, edited: bool, cell: Cell = (), without: str = ""
    ) -> Candidates:
        """What a word may become.

        Args:
            edited: Leave out what well-edited text would not have, and keep punctuation as it is.
            cell: The word's own, if the lexicon has cells.
            without: Count one sighting less of this form, so that training meets unseen forms.
        """
        forms, rows, cells = self._known((lemma, upos, edited, without))
        if self.cells and any(cell):
            rows = [
                (own + self._match(cell, numbers, form == without) if numbers else own, tags)
                for form, (own, tags), numbers in zip(forms, rows, cells, strict=False)
            ] + rows[len(cells) :]
        packed = [(own + tags)[:_ROW_BYTES].ljust(_ROW_BYTES, b"\0") for own, tags in rows]
        return Candidates(forms, b"".join(packed))

    def _read(self, key: tuple[str, str, bool, str]) -> _Known:
        lemma, upos, edited, without = key
        plain = lower(self._language.plain(lemma))
        spellable = len(lemma) <= MAX_LETTERS and any(map(str.isalpha, lemma))
        if edited and not spellable:
            return [plain], [], []
        forms, rows, cells, total = [], [], [], 0
        entry = self.entries.get(entry_key(lemma, upos))
        for row in entry.split("\n") if entry else ():
            form, sightings, numbers = row.split("\t")
            count = int(sightings) - (form == without)
            if count > 0 and not (edited and self._language.informal(plain, form)):
                tags, _, own = numbers.partition("|")
                forms.append(form)
                rows.append((self._packed(form_symbols(form, plain, count)), self._tags[tags]))
                cells.append(self._cells[own])
                total += count
        if len(forms) == 1 and total >= _SURE_COUNT and upos not in INFLECTED:
            return forms, [], []
        if plain not in forms:
            forms.append(plain)
            rows.append((self._packed(form_symbols(plain, plain, 0)), b""))
        if not spellable:
            return forms, rows if len(forms) > 1 else [], cells
        return [*forms, ""], [*rows, (self._unseen[len(forms), total], b"")], cells

    def _match(self, cell: Cell, numbers: Sequence[int], one_less: bool) -> bytes:
        if one_less:
            own = next((at for at, n in enumerate(numbers) if self.cells[n] == cell), len(numbers))
            numbers = [*numbers[:own], *numbers[own + 1 :]]
        return self._matched[min(map(self._matches[cell].__getitem__, numbers))] if numbers else b""

    def _packed(self, symbols: list[str]) -> bytes:
        return array("i", filter(None, map(self._numbers.get, symbols))).tobytes()
