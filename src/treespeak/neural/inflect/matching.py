"""How well the features that a form was seen with match those of a word."""

from collections.abc import Iterable, Mapping
from operator import itemgetter

# A cell of a paradigm: the values of these features, each "" if it is not given.
NAMES = ("Case", "Number", "Gender", "Person", "Tense", "Mood", "VerbForm", "Degree", "Variant")
Cell = tuple[str, ...]
# How many features differ, minus how many agree, how many only the word has, and one that differs.
Match = tuple[int, int, int, str]
_BLANKS = dict.fromkeys(NAMES, "")
_VALUES = itemgetter(*NAMES)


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
