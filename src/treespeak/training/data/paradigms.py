"""The paradigms of a language's common words, from its dictionary."""

import functools
import itertools
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from treespeak.errors import TreespeakError, require
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages import morphology_for
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Word

PERSONS = [f"Number={n}|Person={p}" for n, p in itertools.product(("Sing", "Plur"), "123")]
PRESENT = "Mood=Ind|Tense=Pres|{}|VerbForm=Fin"
PARTICIPLE = "Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part"
_LEMMAS = {"VERB": 1800, "NOUN": 9000, "ADJ": 2500}
_INDICATIVE = [f"Mood=Ind|Tense={each}" for each in ("Pres", "Imp", "Fut", "Past")]
_SUBJUNCTIVE = ["Mood=Sub|Tense=Pres", "Mood=Sub|Tense=Imp"]
# Each language's finite tenses, with their features in its treebanks.
_FINITE = {
    "de": [f"Mood={mood}|Tense={tense}" for mood in ("Ind", "Sub") for tense in ("Pres", "Past")],
    "es": [*_INDICATIVE, "Mood=Cnd", *_SUBJUNCTIVE],
    "fr": [*_INDICATIVE, "Mood=Cnd|Tense=Pres", "Mood=Sub|Tense=Pres"],
    "it": [*_INDICATIVE, "Mood=Cnd|Tense=Pres", *_SUBJUNCTIVE],
    "pt": [*_INDICATIVE, "Mood=Cnd", *_SUBJUNCTIVE],
}
_AGREEING = [f"Gender={g}|Number={n}" for g in ("Masc", "Fem") for n in ("Sing", "Plur")]
_AUXILIARIES = {
    "de": "sein haben werden können müssen sollen wollen dürfen mögen",
    "es": "ser estar haber poder deber",
    "fr": "être avoir faire",
    "it": "essere avere stare potere dovere volere venire andare",
    "pt": "ser estar ter ir haver",
}
LANGUAGES = tuple(_FINITE)


@dataclass(frozen=True, slots=True)
class Paradigm:
    lemma: str
    upos: str
    gender: str
    forms: dict[str, str]  # by their features
    frequency: float

    def word(self, cell: str, upos: str = "") -> Word:
        features = dict(parse_features(cell)[0])
        return Word(0, self.forms[cell], self.lemma, upos or self.upos, "_", features, 0, "root")


def morphology_of(language: str) -> Morphology:
    morphology = morphology_for(language)
    if morphology is None:
        raise TreespeakError(f"Treespeak has no dictionary for {language}")
    return morphology


def _cells(language: str, upos: str) -> list[str]:
    german = language == "de"
    if upos == "NOUN":
        cases = [f"Case={case}|" for case in ("Nom", "Acc", "Dat", "Gen")] if german else [""]
        return [f"{case}Number={number}" for case in cases for number in ("Sing", "Plur")]
    if upos == "ADJ":
        return ["Degree=Cmp"] if german else _AGREEING
    finite = [f"{tense}|{person}|VerbForm=Fin" for tense in _FINITE[language] for person in PERSONS]
    command = "Mood=Imp|Number=Sing|Person=2|VerbForm=Fin"
    if german:
        return [*finite, command, "VerbForm=Part"]
    participles = [f"{each}|Tense=Past|VerbForm=Part" for each in _AGREEING]
    gerund = "Tense=Pres|VerbForm=Part" if language == "fr" else "VerbForm=Ger"
    return [*finite, command, *participles, gerund]


@functools.cache
def common_words(language: str, upos: str) -> dict[str, Paradigm]:
    """By lemma, the commonest first."""
    morphology = morphology_of(language)
    frequencies = require("wordfreq", "train").get_frequency_dict(language)
    entries = [
        each
        for each in morphology.dictionary
        if each.upos == upos and each.lemma.casefold() in frequencies
    ]
    entries.sort(key=lambda each: -frequencies[each.lemma.casefold()])
    cells = {cell: parse_features(cell)[0] for cell in _cells(language, upos)}
    found: dict[str, Paradigm] = {}
    for entry in entries[: 2 * _LEMMAS[upos]]:
        inflected = {cell: morphology.inflect(entry, each) for cell, each in cells.items()}
        forms = {cell: form for cell, form in inflected.items() if form and " " not in form}
        # The lesser of the two keeps out verbs that only look like a common noun.
        total = sum(frequencies.get(form.casefold(), 0) for form in sorted(set(forms.values())))
        frequency = min(total, 8 * frequencies[entry.lemma.casefold()])
        if forms:
            found.setdefault(
                entry.lemma, Paradigm(entry.lemma, upos, entry.gender, forms, frequency)
            )
    ranked = sorted(found.values(), key=lambda each: (-each.frequency, each.lemma))
    return {each.lemma: each for each in ranked[: _LEMMAS[upos]]}


def irregular_forms(language: str) -> Iterator[Word]:
    """The forms that most words with the same ending would not have, and all auxiliaries'."""
    for upos in _LEMMAS:
        paradigms = common_words(language, upos).values()
        usual: dict[tuple[str, ...], Counter[tuple[int, str]]] = {}
        for paradigm in paradigms:
            for kind, change in _changes(paradigm):
                usual.setdefault(kind, Counter())[change] += 1
        for paradigm in paradigms:
            for kind, change in _changes(paradigm):
                if usual[kind][change] < max(5, 0.7 * usual[kind].total()):
                    yield paradigm.word(kind[0])
                if upos == "VERB" and paradigm.lemma in _AUXILIARIES[language].split():
                    yield paradigm.word(kind[0], "AUX")


def _changes(paradigm: Paradigm) -> Iterator[tuple[tuple[str, ...], tuple[int, str]]]:
    """For each cell and kind of word: the letters that its form drops, and those that it adds."""
    lemma = paradigm.lemma
    ending = lemma[-3:] if lemma.endswith("re") else lemma[-2:]
    for cell, form in paradigm.forms.items():
        shared = len(os.path.commonprefix([lemma, form]))
        yield (cell, ending, paradigm.gender), (len(lemma) - shared, form[shared:])
