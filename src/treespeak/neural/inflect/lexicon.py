"""The forms that training saw for each lemma, as candidates for the inflector to choose from.

A candidate is described by what it is (its ending, the tags it was seen with, how often), not by
a cell of a paradigm. So one lexicon serves input with any tag set, or none. A lexicon that also
lists each form's cells adds how well they match the word's features.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from rapidfuzz.distance import Prefix

from treespeak.languages import Language
from treespeak.neural.arrays import Memo, Numbers
from treespeak.neural.inflect.edit_scripts import lower

CANDIDATE_WIDTH = 14
MAX_LETTERS = 40
INFLECTED = frozenset({"NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "PRON", "DET", "NUM", "_"})
_SURE_COUNT = 20
_ROW_BYTES = 4 * CANDIDATE_WIDTH
_PADDING = bytes(_ROW_BYTES)
_COUNTS = Memo[tuple[int, bool], str](lambda key: f"count:{min(key[0], 10)} {key[1]}")

# A form's own symbols, packed; its cells; and its tags' symbols, packed and padded.
_Row = tuple[bytes, tuple[int, ...], bytes]
# A cell of a paradigm: the values of these features, each "" if it is not given.
NAMES = ("Case", "Number", "Gender", "Person", "Tense", "Mood", "VerbForm", "Degree", "Variant")
Cell = tuple[str, ...]
# How many features differ, minus how many agree, how many only the word has, and one that differs.
Match = tuple[int, int, int, str]
_BLANKS = dict.fromkeys(NAMES, "")
_VALUES = itemgetter(*NAMES)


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
        _COUNTS[count.bit_length(), form == plain],
        f"change:{plain[shared:]}>{form[shared:]}",
        f"end:{form[-1:]}",
        f"end:{form[-2:]}",
        f"form:{form}",
    ]


def unseen_symbols(forms: int, count: int) -> list[str]:
    return ["unseen", f"unseen:forms {min(forms, 6)}", f"unseen:{min(count.bit_length(), 10)}"]


class Lexicon:
    """An entry is one string, which loads much faster than nested lists.

    Each line has a form, how many sentences had it, the numbers of the symbols for its usual tags,
    and after `|` the numbers of its cells. A cell is listed twice if several sentences had it.
    """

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
        self._language = language
        self._pack = pack = Numbers(symbols).pack
        self._tags = Memo[str, bytes](lambda row: np.array(row.split(), "<i4").tobytes() + _PADDING)
        self._cells = Memo[str, tuple[int, ...]](lambda text: tuple(map(int, text.split())))
        self._unseen = Memo[tuple[int, int], bytes](lambda key: pack(unseen_symbols(*key)))
        # With cells, a lemma comes again for each one.
        self._known = Memo(self._read, 20_000).__getitem__ if cells else self._read
        self._matched = Memo[Match, bytes](lambda match: pack(match_symbols(match)))
        self._matches = Memo(self._matcher)

    def candidates(
        self, lemma: str, upos: str, edited: bool, cell: Cell = (), without: str = ""
    ) -> Candidates:
        """What a word may become.

        Args:
            edited: Leave out what well-edited text would not have, and keep punctuation as it is.
            cell: The word's own, if the lexicon has cells.
            without: Count one sighting less of this form, so that training meets unseen forms.
        """
        forms, rows = self._known((lemma, upos, edited, without))
        if without:
            rows = [
                (own, self._one_less(cells, cell) if form == without else cells, tags)
                for form, (own, cells, tags) in zip(forms, rows, strict=False)
            ]
        matches = self._matches[cell]
        packed = [(own + matches[cells] + tags)[:_ROW_BYTES] for own, cells, tags in rows]
        return Candidates(forms, b"".join(packed))

    def _read(self, key: tuple[str, str, bool, str]) -> tuple[list[str], list[_Row]]:
        lemma, upos, edited, without = key
        plain = lower(self._language.plain(lemma))
        spellable = len(lemma) <= MAX_LETTERS and (lemma.isalpha() or any(map(str.isalpha, lemma)))
        if edited and not spellable:
            return [plain], []
        forms, rows, total = [], [], 0
        entry = self.entries.get(entry_key(lemma, upos))
        for row in entry.split("\n") if entry else ():
            form, sightings, numbers = row.split("\t")
            count = int(sightings) - (form == without)
            if count > 0 and not (edited and self._language.informal(plain, form)):
                tags, _, cells = numbers.partition("|")
                own = self._pack(form_symbols(form, plain, count))
                forms.append(form)
                rows.append((own, self._cells[cells], self._tags[tags]))
                total += count
        if len(forms) == 1 and total >= _SURE_COUNT and upos not in INFLECTED:
            return forms, []
        if plain not in forms:
            forms.append(plain)
            rows.append((self._pack(form_symbols(plain, plain, 0)), (), _PADDING))
        if spellable:
            rows.append((self._unseen[len(forms), total], (), _PADDING))
            forms.append("")
        return forms, rows if len(forms) > 1 else []

    def _matcher(self, wanted: Cell) -> Mapping[tuple[int, ...], bytes]:
        """For the cells of any form, the symbols of the one that best matches this."""
        compared = Memo[int, Match](lambda number: compare(wanted, self.cells[number])).__getitem__
        return Memo(
            lambda cells: self._matched[min(map(compared, cells))] if cells and any(wanted) else b""
        )

    def _one_less(self, cells: tuple[int, ...], cell: Cell) -> tuple[int, ...]:
        own = next((at for at, each in enumerate(cells) if self.cells[each] == cell), len(cells))
        return cells[:own] + cells[own + 1 :]


def cell_of(features: Mapping[str, str]) -> Cell:
    return _VALUES({**_BLANKS, **features})


def compare(wanted: Cell, seen: Cell) -> Match:
    """A better match sorts first.

    >>> compare(cell_of({"Case": "Gen", "Number": "Sing"}), cell_of({"Case": "Dat"}))
    (1, 0, 1, 'Case')
    """
    different, agreed, unknown = [], 0, 0
    for name, ours, theirs in zip(NAMES, wanted, seen, strict=True):
        if ours and not theirs:
            unknown += 1
        elif ours and (ours == theirs or set(ours.split(",")).intersection(theirs.split(","))):
            agreed += 1
        elif ours:
            different.append(name)
    return len(different), -agreed, unknown, different[0] if len(different) == 1 else ""


def match_symbols(match: Match) -> list[str]:
    different, agreed, unknown, name = match
    if different:
        return [f"match:but {name or 'several'}"]
    return ["match", f"match:agrees {min(-agreed, 3)} lacks {min(unknown, 2)}"]


def all_match_symbols() -> Iterable[str]:
    yield from (f"match:but {name}" for name in (*NAMES, "several"))
    yield "match"
    yield from (f"match:agrees {a} lacks {b}" for a in range(4) for b in range(3))
