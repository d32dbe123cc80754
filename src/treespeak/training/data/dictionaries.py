"""Forms from outside the treebanks, for a model's lexicon."""

import csv
import functools
import gzip
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from treespeak.errors import TreespeakError, require
from treespeak.training.data.indonesian_forms import indonesian_derivatives
from treespeak.training.data.paradigms import LANGUAGES, irregular_forms, morphology_of
from treespeak.trees.sentence import Word


@dataclass(frozen=True)
class Dictionary:
    words: Callable[[], Iterator[Word]]
    credit: str
    licence: str  # several are joined by semicolons


_PAST = {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}
_PRESENT = {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}
_DEGREES = [("R", {"Degree": "Cmp"}, "er"), ("S", {"Degree": "Sup"}, "est")]
# LemmInflect's columns for each class, with the regular ending of each.
_ENGLISH_CELLS = {
    "noun": [("NNS", {"Number": "Plur"}, "s")],
    "adj": [(f"JJ{tag}", features, ending) for tag, features, ending in _DEGREES],
    "verb": [
        ("VBD", _PAST, "ed"),
        ("VBN", {"Tense": "Past", "VerbForm": "Part"}, "ed"),
        ("VBG", {"Tense": "Pres", "VerbForm": "Part"}, "ing"),
        ("VBZ", _PRESENT, "s"),
    ],
}


def _regular(lemma: str, ending: str) -> str:
    if ending != "ing" and re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + ("ies" if ending == "s" else f"i{ending}")
    if ending == "s":
        return lemma + ("es" if re.search("(s|x|z|ch|sh)$", lemma) else "s")
    return lemma.removesuffix("e") + ending


def _english_irregulars() -> Iterator[Word]:
    """The forms that no spelling rule gives: "swam", "geese", "preferred"."""
    folder = Path(str(require("lemminflect", "train").__file__)).parent
    with gzip.open(folder / "resources" / "infl_lu.csv.gz", "rt", encoding="utf-8") as file:
        for lemma, kind, *columns in csv.reader(file):
            if kind not in _ENGLISH_CELLS or not re.fullmatch("[a-z]{2,}", lemma) or lemma == "be":
                continue
            if kind == "verb":
                columns[1] = columns[1] or columns[0]
            for (xpos, features, ending), column in zip(_ENGLISH_CELLS[kind], columns, strict=True):
                forms = column.split("/")
                if (
                    forms[0].isalpha()
                    and _regular(lemma, ending) not in forms[: 1 + (kind == "noun")]
                ):
                    yield Word(0, forms[0], lemma, kind.upper(), xpos, features, 0, "_")


_DICTIONARIES = {
    "lemminflect": Dictionary(
        _english_irregulars,
        "Irregular forms from LemmInflect (MIT licence), which derives them from "
        "the SPECIALIST Lexicon of the US National Library of Medicine.",
        "MIT",
    ),
    "wordfreq": Dictionary(
        indonesian_derivatives,
        "Indonesian derived words and their frequencies from wordfreq (CC BY-SA 4.0).",
        "CC BY-SA 4.0",
    ),
}


def find_dictionary(name: str) -> Dictionary:
    """A language's code names Treespeak's own dictionary. Older recipes name its source."""
    if (language := "ru" if name == "pymorphy3" else name.removeprefix("verbecc-")) in LANGUAGES:
        sources = morphology_of(language).dictionary.sources
        named = "; ".join(f"{source} ({licence})" for source, licence in sources.items())
        return Dictionary(
            functools.partial(irregular_forms, language),
            f"Forms from Treespeak's dictionary, which is built from: {named}. They are those of "
            "the words that wordfreq (CC BY-SA 4.0) counts as common.",
            "; ".join([*sources.values(), "CC BY-SA 4.0"]),
        )
    if name not in _DICTIONARIES:
        known = ", ".join([*_DICTIONARIES, *LANGUAGES])
        raise TreespeakError(f"there is no dictionary {name!r}; there is {known}")
    return _DICTIONARIES[name]
