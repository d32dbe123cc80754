"""Lemmas and features that a tagger guessed, checked against the language's dictionary.

A tagger gives "vont" the future and "viviamo" the lemma "vivare", and an edit would build on that.
Its guess stands wherever the dictionary allows it, or does not know the word.
"""

import functools
from collections.abc import Mapping
from itertools import product
from os.path import commonprefix

from treespeak.grammar.words.lemmas import forms_of, lemmas_of
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.parses import VERBS
from treespeak.languages.reading import finite_cells
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

Reading = Mapping[str, str]

_TENSES = {"Ind": ("Pres", "Past", "Imp", "Fut", "Pqp"), "Sub": ("Pres", "Imp", "Past", "Fut")}
_NUMBERS = ("Sing", "Plur")
NON_FINITE: list[Reading] = [{"VerbForm": "Ger"}, {"Tense": "Pres", "VerbForm": "Part"}]
NON_FINITE += [
    {"Gender": gender, "Number": number, "Tense": "Past", "VerbForm": "Part"}
    for gender, number in product(("Masc", "Fem"), _NUMBERS)
]
# The likelier of two readings comes first.
READINGS = [*finite_cells(_TENSES | {"Cnd": (), "Imp": ()}), *NON_FINITE]
_MAIN, _OPENING = ("root", "ccomp", "parataxis"), {"nsubj", "mark"}  # for telling a command
_INFLECTIONAL = ("Gender", "Mood", "Number", "Person", "Tense", "VerbForm")


def check_lemmas(sentence: Sentence, morphology: Morphology, copula: str) -> None:
    """Replace an inflected word's lemma that does not give its form, if another lemma does."""
    for word in sentence.words:
        if word.upos in (*VERBS, "NOUN", "ADJ"):
            upos = "VERB" if word.upos in VERBS else word.upos
            word.lemma = _lemma(word.form.lower(), word.lemma, upos, morphology)
        # "Fue" and "suis" also belong to "ir" and "suivre".
        serves = word.relation in ("cop", "aux:pass") and copula not in ("", word.lemma)
        if serves and copula in lemmas_of(word.form.lower(), "VERB", morphology):
            word.lemma = copula


def check_features(sentence: Sentence, morphology: Morphology, drops_subjects: bool) -> None:
    """Give verbs and nouns features that their forms can have."""
    for word in sentence.words:
        if word.upos not in (*VERBS, "PRON") and _is_mistagged_verb(word, sentence, morphology):
            word.lemma = _lemma(word.form.lower(), word.lemma, "VERB", morphology)
            word.upos, word.xpos, word.features = "VERB", "_", {}
        elif word.upos == "VERB" and dependents(word, sentence, "cop"):
            form = word.form.lower()
            if not lemmas_of(form, "VERB", morphology) and lemmas_of(form, "ADJ", morphology):
                word.lemma = _lemma(form, word.lemma, "ADJ", morphology)
                word.upos, word.features = "ADJ", {}
        if word.upos in VERBS:
            _check_verb(word, sentence, morphology)
            if not drops_subjects:
                _check_command(word, sentence, morphology)
        elif word.upos == "NOUN":
            _check_noun(word, sentence, morphology)


@functools.lru_cache(maxsize=1 << 14)
def _lemma(form: str, guess: str, upos: str, morphology: Morphology) -> str:
    for lemma in (guess, guess.lower()):
        known = (*morphology.dictionary.look_up(lemma, upos), morphology.find(lemma, upos))
        if any(entry and form in forms_of(entry) for entry in known):
            return lemma
    lemmas = lemmas_of(form, upos, morphology)
    if not lemmas:
        prefix, hyphen, rest = form.rpartition("-")
        if upos == "VERB" and prefix and rest:
            lemma = prefix + hyphen + _lemma(rest, guess.rpartition("-")[2], upos, morphology)
            if (entry := morphology.find(lemma, upos)) and form in forms_of(entry):
                return lemma
        return guess
    return max(lemmas, key=lambda each: len(commonprefix([each.lower(), guess.lower()])))


def verb_readings(form: str, morphology: Morphology) -> list[tuple[str, Reading]]:
    lemmas = lemmas_of(form, "VERB", morphology)
    return [(lemma, each) for lemma in lemmas for each in _readings(form, lemma, morphology)]


@functools.lru_cache(maxsize=1 << 14)
def _readings(form: str, lemma: str, morphology: Morphology) -> list[Reading]:
    entry = morphology.find(lemma, "VERB")
    found = [each for each in READINGS if entry and morphology.inflect(entry, each) == form]
    return [*found, {"VerbForm": "Inf"}] if form == lemma else found


def _is_mistagged_verb(word: Word, sentence: Sentence, morphology: Morphology) -> bool:
    """A word with a subject but no copula, which is a form of a verb."""
    relations = set(map(kind, dependents(word, sentence)))
    if "nsubj" not in relations or relations & {"cop", "det", "case"}:
        return False
    form = word.form.lower()
    lemma = _lemma(form, word.lemma, "VERB", morphology)
    wanted = "Part" if "aux" in relations else "Fin"
    return any(each["VerbForm"] == wanted for each in _readings(form, lemma, morphology))


def _check_verb(word: Word, sentence: Sentence, morphology: Morphology) -> None:
    given, form = word.features, word.form.lower()
    readings = _readings(form, word.lemma, morphology)
    entry = morphology.find(word.lemma, "VERB")
    if not readings or not entry:
        return
    predicate, around = _clause(word, sentence)
    # A main clause needs a finite verb, and is seldom in the subjunctive.
    main = predicate.relation == "root" and "nsubj" in around and "mark" not in around
    if main and not around & {"aux", "cop"} and any("Mood" in each for each in readings):
        given = word.features = given | {"VerbForm": "Fin"}
    if given.get("VerbForm") in {each["VerbForm"] for each in readings} - {"Fin"}:
        return
    person = _subject(predicate, sentence).get("Person", "")
    unlikely = person != given.get("Person") and any(e.get("Person") == person for e in readings)
    unlikely |= main and given.get("Mood") == "Sub"
    if unlikely or "Mood" not in given or morphology.inflect(entry, given) != form:
        best = max(readings, key=lambda reading: fit_of(reading, word, sentence))
        word.features = {k: v for k, v in given.items() if k not in _INFLECTIONAL} | dict(best)


def fit_of(reading: Reading, word: Word, sentence: Sentence) -> tuple[bool, ...]:
    """How well a verb's reading suits its tag, its place in its clause, and its subject."""
    given, (predicate, around) = word.features, _clause(word, sentence)
    earlier = {kind(each) for each in dependents(predicate, sentence) if each.id < word.id}
    governed, opened = "aux" in (around if predicate is word else earlier), earlier & _OPENING
    finite = not governed and ("nsubj" in around or kind(predicate) not in ("xcomp", "acl", "amod"))
    subject = _subject(predicate, sentence)
    return (
        reading["VerbForm"] == given.get("VerbForm"),
        (reading["VerbForm"] == "Fin") == finite,
        reading.get("Person") == subject.get("Person", ""),
        reading.get("Mood") == "Ind",
        *(reading.get(name) == given.get(name, "") for name in ("Tense", "Number", "Person")),
        (reading.get("Mood") == "Imp") == (kind(predicate) in _MAIN and not opened),
        reading.get("Number") == subject.get("Number", ""),
    )


def _clause(word: Word, sentence: Sentence) -> tuple[Word, set[str]]:
    """The head of a verb's clause, and the relations below that."""
    predicate = sentence.words[word.head - 1] if kind(word) in ("aux", "cop") else word
    return predicate, set(map(kind, dependents(predicate, sentence)))


def _check_command(word: Word, sentence: Sentence, morphology: Morphology) -> None:
    """Where subjects must be said, a main verb with none is a command."""
    predicate, around = _clause(word, sentence)
    if predicate.head or around & {"nsubj", "csubj", "expl", "aux", "mark"}:
        return
    if word.features.get("VerbForm") == "Fin":
        for reading in _readings(word.form.lower(), word.lemma, morphology):
            if reading.get("Mood") == "Imp":
                word.features = dict(reading)


def _subject(predicate: Word, sentence: Sentence) -> Mapping[str, str]:
    for subject in dependents(predicate, sentence, "nsubj", "nsubj:pass"):
        noun = subject.upos in ("NOUN", "PROPN") and not dependents(subject, sentence, "conj")
        return subject.features | ({"Person": "3"} if noun else {})
    return {}


def _check_noun(word: Word, sentence: Sentence, morphology: Morphology) -> None:
    entries = morphology.dictionary.look_up(word.lemma, "NOUN")
    if len(entries) != 1:
        return
    [entry], given = entries, word.features
    case = {"Case": given["Case"]} if "Case" in given else {}
    forms = {number: morphology.inflect(entry, case | {"Number": number}) for number in _NUMBERS}
    numbers = [
        number for number, form in forms.items() if (form or "").lower() == word.form.lower()
    ]
    if not numbers:
        return
    if entry.gender in ("Masc", "Fem", "Neut") and (case or "Gender" not in given):
        given["Gender"] = entry.gender
    determiners = [each.features.get("Number") for each in dependents(word, sentence, "det")]
    if given.get("Number") not in numbers and not (case and "Number" in given):
        given["Number"] = next((each for each in numbers if each in determiners), numbers[0])
