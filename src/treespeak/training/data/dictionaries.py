"""Forms from outside the treebanks, for a model's lexicon."""

import csv
import functools
import gzip
import itertools
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from treespeak.errors import TreespeakError, require
from treespeak.grammar.tables import rows
from treespeak.languages import part_of
from treespeak.training.data.paradigms import LANGUAGES, WORDS, irregular_forms
from treespeak.training.recipe import Recipe
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Word

_NASALS = {"p": "m", "t": "n", "s": "ny", "k": "ng"}  # these replace the consonant
_NASALS_BEFORE = {"m": "bfvp", "n": "cdjztsy", "ng": "aeioughk"}


@dataclass(frozen=True)
class Dictionary:
    words: Callable[[], Iterator[Word]]
    credit: str
    licence: str  # several are joined by semicolons


def _regular(lemma: str, ending: str) -> str:
    if ending != "ing" and re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + ("ies" if ending == "s" else f"i{ending}")
    if ending == "s":
        return lemma + ("es" if re.search("(s|x|z|ch|sh)$", lemma) else "s")
    return lemma.removesuffix("e") + ending


def _english_irregulars() -> Iterator[Word]:
    """The forms that no spelling rule gives: "swam", "geese", "preferred"."""
    folder = Path(str(require("lemminflect", "train").__file__)).parent
    cells = {kind: rows(text) for kind, text in WORDS["dictionaries.lemminflect.cells"].items()}
    with gzip.open(folder / "resources" / "infl_lu.csv.gz", "rt", encoding="utf-8") as file:
        for lemma, kind, *columns in csv.reader(file):
            if kind not in cells or not re.fullmatch("[a-z]{2,}", lemma) or lemma == "be":
                continue
            if kind == "verb":
                columns[1] = columns[1] or columns[0]
            for (xpos, cell, ending), column in zip(cells[kind], columns, strict=True):
                form, *_ = forms = column.split("/")[: 1 + (kind == "noun")]
                if form.isalpha() and _regular(lemma, ending) not in forms:
                    yield Word(0, form, lemma, kind.upper(), xpos, parse_features(cell)[0], 0, "_")


def find_dictionary(name: str) -> Dictionary:
    """A language's code names Treespeak's own dictionary. Older recipes name its source."""
    if (language := "ru" if name == "pymorphy3" else name.removeprefix("verbecc-")) in LANGUAGES:
        sources = part_of(language, "morphology", "MORPHOLOGY").dictionary.sources
        named = "; ".join(f"{source} ({licence})" for source, licence in sources.items())
        return Dictionary(
            functools.partial(irregular_forms, language),
            f"Forms from Treespeak's dictionary, which is built from: {named}. They are those of "
            "the words that wordfreq (CC BY-SA 4.0) counts as common.",
            "; ".join([*sources.values(), "CC BY-SA 4.0"]),
        )
    readers = {"lemminflect": _english_irregulars, "wordfreq": indonesian_derivatives}
    if name not in readers:
        known = ", ".join([*readers, *LANGUAGES])
        raise TreespeakError(f"there is no dictionary {name!r}; there is {known}")
    listed = WORDS["dictionaries"][name]
    return Dictionary(readers[name], listed["credit"], listed["licence"])


def derive(root: str, circumfix: str) -> str:
    """A root with a prefix and a suffix.

    >>> derive("tulis", "meN-"), derive("bangun", "peN-an"), derive("rencana", "ber-")
    ('menulis', 'pembangunan', 'berencana')
    """
    prefix, _, suffix = circumfix.partition("-")
    if prefix.endswith("N"):
        if root[0] in _NASALS and root[1] in "aeiou":
            nasal, root = _NASALS[root[0]], root[1:]
        else:
            nasal = next((n for n, letters in _NASALS_BEFORE.items() if root[0] in letters), "")
        prefix = prefix[:-1] + nasal
    elif prefix.endswith("r") and (root[0] == "r" or root.startswith("kerja")):
        prefix = prefix[:-1]
    return prefix + root + suffix


def indonesian_derivatives() -> Iterator[Word]:
    """Common derived words, each under the root that UD now takes as its lemma.

    A word also has its frequency as tags, which is all that tells many of a root's apart.
    """
    frequencies = require("wordfreq", "train").get_frequency_dict("id")
    roots = sorted(word for word in frequencies if re.fullmatch("[a-z]{3,}", word))
    derivations = WORDS.rows("dictionaries.wordfreq.derivations")
    for root, (upos, xpos, features, *circumfixes) in itertools.product(roots, derivations):
        derived = dict.fromkeys(derive(root, each) for each in circumfixes)
        forms = sorted(filter(frequencies.get, derived), key=lambda form: -frequencies[form])
        for rank, form in enumerate(forms if forms != [root] else (), 1):
            share = frequencies[form] / frequencies[forms[0]]
            tags = {"Rank": str(min(rank, 3)), "Rarity": str(min(int(-math.log(share, 3)), 4))}
            yield Word(0, form, root, upos, xpos, parse_features(features)[0] | tags, 0, "_")


def recipe_licences(recipe: Recipe) -> set[str]:
    """The licences of a recipe's own data, parsers and dictionaries."""
    stated = [data.licence or "not stated" for data in recipe.data]
    stated += [find_dictionary(name).licence for name in recipe.dictionaries]
    return {licence.strip() for each in stated for licence in each.split(";")}
