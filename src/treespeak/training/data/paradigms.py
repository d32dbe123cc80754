"""The paradigms of a language's common words, from its dictionary."""

import functools
import itertools
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from treespeak.errors import require
from treespeak.grammar.tables import Tables
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages import part_of
from treespeak.languages.russian.declension import without_yo
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Word

WORDS = Tables(__package__)
LANGUAGES = WORDS["paradigms"]
PERSONS = [f"Number={n}|Person={p}" for n, p in itertools.product(("Sing", "Plur"), "123")]
_TELLING = ("Animacy", "Aspect")  # the traits that help to predict a form


@dataclass(frozen=True, slots=True)
class Paradigm:
    lemma: str
    upos: str
    gender: str
    forms: dict[str, str]  # by their features
    frequency: float
    traits: dict[str, str]  # the features that all its forms have

    def word(self, cell: str, upos: str = "") -> Word:
        features = self.traits | parse_features(cell)[0]
        return Word(0, self.forms[cell], self.lemma, upos or self.upos, "_", features, 0, "root")


def _crossed(pattern: str) -> Iterator[str]:
    """The cells that a pattern stands for.

    >>> list(_crossed("Mood=Ind|Person=1,2"))
    ['Mood=Ind|Person=1', 'Mood=Ind|Person=2']
    """
    features = (each.split("=") for each in pattern.split("|"))
    choices = ([f"{name}={value}" for value in values.split(",")] for name, values in features)
    return map("|".join, itertools.product(*choices))


@functools.cache
def common_words(language: str, upos: str) -> dict[str, Paradigm]:
    """By lemma, the commonest first."""
    morphology = part_of(language, "morphology", "MORPHOLOGY")
    most = LANGUAGES[language]["lemmas"][upos]
    frequencies = require("wordfreq", "train").get_frequency_dict(language)
    entries = [e for e in morphology.dictionary.entries(upos) if e.lemma.casefold() in frequencies]
    entries.sort(key=lambda each: -frequencies[each.lemma.casefold()])
    patterns = LANGUAGES[language]["cells"][upos]
    cells = {cell: parse_features(cell)[0] for each in patterns for cell in _crossed(each)}
    found: dict[str, Paradigm] = {}
    for entry in entries[: 2 * most]:
        inflected = {cell: morphology.inflect(entry, each) for cell, each in cells.items()}
        forms = {cell: form for cell, form in inflected.items() if form and " " not in form}
        # The lesser of the two keeps out verbs that only look like a common noun.
        total = sum(frequencies.get(form.casefold(), 0) for form in sorted(set(forms.values())))
        frequency = min(total, 8 * frequencies[entry.lemma.casefold()])
        paradigm = Paradigm(entry.lemma, upos, entry.gender, forms, frequency, {})
        paradigm = _as_russian(paradigm, entry) if language == "ru" else paradigm
        if paradigm.forms:
            found.setdefault(paradigm.lemma, paradigm)
    ranked = sorted(found.values(), key=lambda each: (-each.frequency, each.lemma))
    return {each.lemma: each for each in ranked[:most]}


def _as_russian(paradigm: Paradigm, entry: Entry) -> Paradigm:
    """As treebanks have it: with its lexical features, a name's capital, and е for ё."""
    traits = {"Gender": entry.gender} if entry.gender in ("Masc", "Fem", "Neut") else {}
    if entry.upos == "VERB":
        traits["Aspect"] = "Imp" if "imperfective" in entry.flags else "Perf"
        traits["Voice"] = "Mid" if entry.lemma.endswith(("ся", "сь")) else "Act"
    elif entry.upos != "ADJ":
        traits["Animacy"] = "Anim" if "animate" in entry.flags else "Inan"

    def spelt(form: str) -> str:
        return without_yo(form.title() if entry.upos == "PROPN" else form)

    # A woman's surname has the man's as its lemma.
    no_singular = "plural" in entry.flags or ("surname" in entry.flags and entry.gender == "Fem")
    forms = {c: spelt(f) for c, f in paradigm.forms.items() if not (no_singular and "Sing" in c)}
    if len(entry.lemma) < 3:  # its frequency is a function word's
        forms = {}
    return replace(paradigm, lemma=spelt(entry.lemma), forms=forms, traits=traits)


def irregular_forms(language: str) -> Iterator[Word]:
    """The forms that most words with the same ending would not have, and all auxiliaries'."""
    own = LANGUAGES[language]
    fewest, share = own["usual"]
    for upos in own["lemmas"]:
        paradigms = common_words(language, upos).values()
        usual: dict[tuple[str, ...], Counter[tuple[int, str]]] = defaultdict(Counter)
        for paradigm in paradigms:
            for kind, change in _changes(paradigm, language):
                usual[kind][change] += 1
        for paradigm in paradigms:
            for kind, change in _changes(paradigm, language):
                if usual[kind][change] < max(fewest, share * usual[kind].total()):
                    yield paradigm.word(kind[0])
                if upos == "VERB" and paradigm.lemma in own.get("auxiliaries", "").split():
                    yield paradigm.word(kind[0], "AUX")


def _changes(
    paradigm: Paradigm, language: str
) -> Iterator[tuple[tuple[str, ...], tuple[int, str]]]:
    """For each cell and kind of word: the letters that its form drops, and those that it adds."""
    lemma, own = paradigm.lemma, LANGUAGES[language]
    traits = (paradigm.traits.get(name, "") for name in _TELLING)
    kind = (re.split(own["ending"], lemma)[1], paradigm.gender, *traits)
    for cell, form in paradigm.forms.items():
        if not ("unlisted" in own and re.search(own["unlisted"], cell)):
            shared = len(os.path.commonprefix([lemma, form]))
            yield (cell, *kind), (len(lemma) - shared, form[shared:])
